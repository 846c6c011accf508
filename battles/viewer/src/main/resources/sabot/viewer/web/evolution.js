import { getElement, html, setText } from "#dom";

/**
 * Shows the win and loss counts of `sabot play --evolve`, and the opponents' fitness in the latest rounds as a bar
 * chart.
 * @param {EvolutionProgress | null} progress
 */
export function showEvolution(progress) {
  getElement("evolution", HTMLElement).hidden = progress === null;
  if (progress === null) return;
  const { winCount, lossCount, latestRounds } = progress;
  const roundCount = winCount + lossCount;
  setText(getElement("tally", HTMLElement), `You ${winCount} : ${lossCount} Opponents`);
  setText(getElement("generation", HTMLElement), `Generation ${roundCount + 1}`);
  const maxFitness = Math.max(1, ...latestRounds.map((round) => round.meanFitness));
  const bars = latestRounds.map(({ won, meanFitness }, i) => {
    const generation = roundCount - latestRounds.length + i + 1;
    return html("i", {
      class: won ? "won" : "lost",
      style: `height: ${Math.max(4, (100 * meanFitness) / maxFitness)}%`,
      title: `Generation ${generation}: you ${won ? "won" : "lost"}; opponents' fitness ${meanFitness.toFixed(1)}`,
    });
  });
  getElement("fitness-bars", HTMLElement).replaceChildren(...bars);
  const latest = latestRounds.at(-1);
  setText(
    getElement("fitness-caption", HTMLElement),
    latest
      ? `Opponents' fitness by generation, now ${latest.meanFitness.toFixed(1)}`
      : "The first opponents have random values.",
  );
}
