package sabot.arena.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The combined analysis of some battles. It does not depend on the order in which they were played. Immutable. */
public final class Analysis {
    record RecordedBattle(AnalyzedBattle battle, AnalysisRecording recording) {}

    private record LossWithExample(PointLoss loss, AnalyzedBattle battle, int robotIndex) {
        LossWithExample plus(LossWithExample laterLoss) {
            LossWithExample example = laterLoss.loss.largestLoss() > loss.largestLoss() ? laterLoss : this;
            return new LossWithExample(loss.plus(laterLoss.loss), example.battle, example.robotIndex);
        }
    }

    private final List<RecordedBattle> battles;

    // Each key is a list of labels, which starts with the robot's.
    private final Map<List<String>, Matchup> matchups = new LinkedHashMap<>();
    private final Map<List<String>, LossWithExample> losses = new LinkedHashMap<>();
    private final Map<List<String>, MethodProfile> methods = new HashMap<>();

    Analysis(List<RecordedBattle> battles) {
        this.battles = battles;
        battles.forEach(recordedBattle -> addSummary(recordedBattle.battle, recordedBattle.recording.getSummary()));
    }

    /** Returns the battles, ordered by id. */
    public List<AnalyzedBattle> getBattles() {
        return battles.stream().map(RecordedBattle::battle).toList();
    }

    /** Returns each pair of one of the bot's robots and an enemy, the lowest score first. */
    public List<Matchup> getMatchups() {
        return matchups.values().stream()
                .sorted(Comparator.comparingDouble(Matchup::getScorePercentage))
                .toList();
    }

    /** Returns every situation in which the bot concedes points, the highest percentage first. */
    public List<Finding> getFindings() {
        return losses.entrySet().stream()
                .map(entry -> createFinding(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingDouble(Finding::percentage).reversed())
                .toList();
    }

    /** Returns the bot's sampled methods, the most work first. It is empty for a trusted bot, whose work is not counted. */
    public List<MethodProfile> getProfile() {
        return methods.values().stream()
                .sorted(Comparator.comparingLong(MethodProfile::selfWork)
                        .reversed()
                        .thenComparing(MethodProfile::method)
                        .thenComparing(MethodProfile::robot))
                .toList();
    }

    /** Passes every robot's shots to {@code consumer}, in order. Call it before the {@link Analyzer} is closed. */
    public void forEachShot(BiConsumer<AnalyzedBattle, Shot> consumer) {
        battles.forEach(recordedBattle -> recordedBattle.recording.forEachDetails(
                details -> details.shots().forEach(shot -> consumer.accept(recordedBattle.battle, shot))));
    }

    /** Passes every robot's events to {@code consumer}, in order. Call it before the {@link Analyzer} is closed. */
    public void forEachEvent(BiConsumer<AnalyzedBattle, ReceivedEvent> consumer) {
        battles.forEach(recordedBattle -> recordedBattle.recording.forEachDetails(
                details -> details.events().forEach(event -> consumer.accept(recordedBattle.battle, event))));
    }

    private Finding createFinding(List<String> key, LossWithExample example) {
        Matchup matchup = requireNonNull(matchups.get(key.subList(0, 2)));
        PointLoss loss = example.loss;
        return new Finding(
                matchup.robot(),
                matchup.opponent(),
                key.getLast(),
                loss.points(),
                100 * loss.points() / matchup.getTotalPoints(),
                example.battle,
                example.robotIndex,
                loss.round(),
                loss.turn());
    }

    private void addSummary(AnalyzedBattle battle, AnalysisMessage.Summary summary) {
        List<String> labels = battle.robotLabels();
        for (AnalysisMessage.PairSummary pair : summary.pairs()) {
            Matchup matchup = matchups.computeIfAbsent(
                    List.of(labels.get(pair.robotIndex()), labels.get(pair.opponentIndex())),
                    key -> new Matchup(
                            key.getFirst(), key.getLast(), new MatchupStatistics(), new MatchupStatistics()));
            matchup.robotStatistics().addAll(pair.robot());
            matchup.opponentStatistics().addAll(pair.opponent());
        }
        summary.losses()
                .forEach((cause, loss) -> losses.merge(
                        List.of(labels.get(cause.robotIndex()), labels.get(cause.opponentIndex()), cause.situation()),
                        new LossWithExample(loss, battle, cause.robotIndex()),
                        LossWithExample::plus));
        for (AnalysisMessage.MethodWork work : summary.profile()) {
            String robot = labels.get(work.robotIndex());
            methods.merge(
                    List.of(robot, work.method()),
                    new MethodProfile(robot, work.method(), work.selfWork(), work.totalWork()),
                    (a, b) -> new MethodProfile(
                            robot, a.method(), a.selfWork() + b.selfWork(), a.totalWork() + b.totalWork()));
        }
    }
}
