package sabot.arena.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sabot.arena.store.BattleRequest;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;

/**
 * A battle of an {@link Analysis}.
 *
 * @param id the name under which it was added, normally its id in the store
 * @param robotLabels a unique label for each robot, by tank index
 * @param result the result of the analyzed run, without saved data
 */
public record AnalyzedBattle(String id, BattleRequest request, List<String> robotLabels, BattleResult result) {
    public BattlePlan plan() {
        return request.plan();
    }

    static AnalyzedBattle of(String id, BattleRequest request, BattleResult result) {
        Map<String, Integer> countsByLabel = new HashMap<>();
        List<String> labels = new ArrayList<>();
        for (String label : request.getRobotLabels()) {
            int count = countsByLabel.merge(label, 1, Integer::sum);
            labels.add(count == 1 ? label : label + " (" + count + ")");
        }
        return new AnalyzedBattle(id, request, List.copyOf(labels), result);
    }
}
