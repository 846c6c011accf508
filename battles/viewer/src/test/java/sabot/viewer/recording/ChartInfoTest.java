package sabot.viewer.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChartInfoTest {
    private static Optional<ChartInfo> parse(String json) {
        return ChartInfo.parse(json.replace('\'', '"').getBytes(UTF_8), "my.Bot");
    }

    @Test
    void resolvesNamesAndDropsForwardParentsAndDanglingEdges() {
        ChartInfo chart = parse("""
                {'owner': 'Bot',
                 'states': [{'name': 'A', 'parent': 'B', 'default': true}, {'name': 'B', 'kind': 'region', 'parent': 'A'}],
                 'edges': [{'from': 'B', 'to': 'A', 'label': 'x'}, {'from': 'A', 'to': 'C', 'label': ''}]}""").orElseThrow();
        assertEquals(
                List.of(new ChartInfo.State("A", "state", -1, true), new ChartInfo.State("B", "region", 0, false)),
                chart.states());
        assertEquals(List.of(new ChartInfo.Edge(1, 0, "x")), chart.edges());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{}",
                "{'owner': 'Bot'}",
                "{'owner': 'Other', 'states': [], 'edges': []}",
                "{'owner': 'Bot', 'states': [null], 'edges': []}",
                "{'owner': 'Bot', 'states': [{}], 'edges': []}"
            })
    void ignoresMalformedChartsAndThoseOfOtherOwners(String json) {
        assertEquals(Optional.empty(), parse(json));
    }
}
