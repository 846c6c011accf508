package sabot.arena;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import sabot.arena.store.BattleRequest;
import sabot.arena.store.LabelSuffixes;
import sabot.arena.store.ResultStore;
import sabot.arena.store.StoreKeys;
import sabot.host.Entrant;

/**
 * An entry of a measurement: a robot or team under a label. Two entries may have identical code. Immutable.
 *
 * @param label the name in tables, pages and messages
 * @param source the file that the entry was read from, such as a source file or a jar
 */
public record Contestant(String label, Entrant entrant, Path source) {
    /** Creates a contestant whose label is the name of {@code entrant}, and whose source is its jar or directory. */
    public static Contestant of(Entrant entrant) {
        return new Contestant(entrant.name(), entrant, LabelSuffixes.getLocation(entrant));
    }

    /** Returns the contestants of a battle, in plan order. */
    public static List<Contestant> listOf(BattleRequest request) {
        return pairWithLabels(request.labels(), request.plan().entrants());
    }

    /** Returns the contestants with the distinct {@code entrantIds} of {@code store}, with unique labels. */
    public static List<Contestant> listStored(ResultStore store, List<Long> entrantIds) {
        return pairWithLabels(
                store.getLabels(entrantIds),
                entrantIds.stream().map(store::getEntrant).toList());
    }

    /**
     * Returns {@code contestants}, with a suffix on each label that different entries share, as in
     * {@code MyBot 1.0* [ann/MyBot.java]}. Contestants with equal code, label and source are one entry.
     */
    public static List<Contestant> disambiguate(List<Contestant> contestants) {
        List<List<Object>> keys = contestants.stream()
                .map(contestant -> List.<Object>of(contestant.getEntryKey(), contestant.getAbsoluteSource()))
                .toList();
        Map<List<Object>, Contestant> entriesByKey = new LinkedHashMap<>();
        IntStream.range(0, keys.size()).forEach(i -> entriesByKey.putIfAbsent(keys.get(i), contestants.get(i)));
        List<Contestant> entries = List.copyOf(entriesByKey.values());
        List<String> labels = LabelSuffixes.makeUnique(
                entries.stream().map(Contestant::label).toList(),
                entries.stream().map(Contestant::entrant).toList(),
                entries.stream().map(Contestant::source).toList());
        Map<List<Object>, String> labelsByKey = new HashMap<>();
        entriesByKey.keySet().forEach(key -> labelsByKey.put(key, labels.get(labelsByKey.size())));
        return IntStream.range(0, keys.size())
                .mapToObj(i -> contestants.get(i).withLabel(Objects.requireNonNull(labelsByKey.get(keys.get(i)))))
                .toList();
    }

    private static List<Contestant> pairWithLabels(List<String> labels, List<Entrant> entrants) {
        return IntStream.range(0, labels.size())
                .mapToObj(i -> of(entrants.get(i)).withLabel(labels.get(i)))
                .toList();
    }

    /** Returns the identity of this entry in a store, which consists of its build key and its label. */
    public String getEntryKey() {
        return StoreKeys.ofEntrant(entrant) + label;
    }

    /** Returns {@link #source} in a form that can be compared with other paths. */
    public Path getAbsoluteSource() {
        return source.toAbsolutePath().normalize();
    }

    /** Returns a copy with the label {@code newLabel}. */
    public Contestant withLabel(String newLabel) {
        return new Contestant(newLabel, entrant, source);
    }

    /** Returns a copy with the entrant that {@code mapper} returns. */
    public Contestant mapEntrant(UnaryOperator<Entrant> mapper) {
        return new Contestant(label, mapper.apply(entrant), source);
    }
}
