// Lists the entries that a command left out, and the robots' incidents.
import { formatCount, getElement, html } from "#dom";

/** @param {string[]} exclusions */
export function showExclusions(exclusions) {
  getElement("exclusion-section", HTMLElement).hidden = exclusions.length === 0;
  getElement("exclusions", HTMLElement).replaceChildren(...exclusions.map((text) => html("li", {}, text)));
}

/** @type {(incidents: IncidentRow[], replayOptions: string) => void} */
export const showIncidents = (incidents, replayOptions) => {
  getElement("incident-section", HTMLElement).hidden = incidents.length === 0;
  const items = incidents.map(({ label, description, battleCount, battleId }) =>
    html(
      "li",
      {},
      html("b", {}, label),
      ` ${description}`,
      html(
        "div",
        { class: "hint" },
        `In ${formatCount(battleCount, "battle")}, such as `,
        html("code", {}, `sabot replay ${battleId}${replayOptions}`),
      ),
    ),
  );
  getElement("incidents", HTMLElement).replaceChildren(...items);
};
