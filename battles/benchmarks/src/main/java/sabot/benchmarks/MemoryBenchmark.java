package sabot.benchmarks;

import java.io.IOException;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sabot.conformance.JarDirectory;
import sabot.conformance.MathImplementation;
import sabot.conformance.SabotEngine;
import sabot.conformance.TestCaseGenerator;
import sabot.conformance.ToolConsole;
import sabot.conformance.classic.ConformanceCase;
import sabot.host.BattleObserver;
import sabot.host.HostedBattle;
import sabot.host.recording.RecordingSink;
import sabot.host.worker.ObserverFactory;

@Command(
        name = "memory",
        description = "Checks that a worker's memory usage is bounded, over one long battle and over many.")
final class MemoryBenchmark implements Callable<Integer> {
    private static final int SAMPLE_COUNT = 10;
    private static final double MAX_GROWTH_FACTOR = 1.1;
    private static final double MAX_GROWTH_MEGABYTES = 1;

    @Option(names = "--rounds", description = "Rounds of the long battle; 0 skips it.")
    int rounds = 10_000;

    @Option(names = "--battles", description = "Number of consecutive battles of random robots; 0 skips them.")
    int battles = 1_000;

    @Option(names = "--battle-rounds", description = "Rounds in each of the consecutive battles.")
    int battleRounds = 3;

    @Option(
            names = "--robots",
            paramLabel = "DIR",
            description = "Selects robots from these jars instead of the samples.")
    @Nullable
    Path directory;

    @Override
    public Integer call() throws IOException {
        TestCaseGenerator generator =
                TestCaseGenerator.createInTemporaryDirectory(directory == null ? List.of() : List.of(directory));
        List<String> names = directory == null
                ? generator.getSampleNames()
                : new JarDirectory(directory, generator.getCatalog()).getRobotNames();
        boolean isMemoryBounded = true;
        try (SabotEngine sabot = SabotEngine.createWithWorker(generator.getCatalog(), MathImplementation.NATIVE)) {
            if (rounds >= SAMPLE_COUNT) {
                MemorySampler sampler = new MemorySampler("rounds", rounds / SAMPLE_COUNT);
                sampler.intervalRounds = rounds / SAMPLE_COUNT;
                sabot.runWithRecording(
                        ConformanceCase.of(1, rounds, List.of("sample.Tracker", "sample.SpinBot")), sampler);
                isMemoryBounded = sampler.reportVerdict();
            }
            if (battles >= SAMPLE_COUNT) {
                MemorySampler sampler = new MemorySampler("battles", battles / SAMPLE_COUNT);
                for (int battle = 1; battle <= battles; battle++) {
                    sampler.intervalRounds = battle % (battles / SAMPLE_COUNT) == 0 ? battleRounds : Integer.MAX_VALUE;
                    List<String> pair =
                            TestCaseGenerator.sampleWithReplacement(names, 2, TestCaseGenerator.createRandom(battle));
                    sabot.runWithRecording(ConformanceCase.of(battle, battleRounds, pair), sampler);
                }
                isMemoryBounded &= sampler.reportVerdict();
            }
        }
        return isMemoryBounded ? 0 : 1;
    }

    /** Memory in use after a full garbage collection. */
    private record MemorySample(double heapMegabytes, double metaspaceMegabytes) implements Serializable {
        static MemorySample takeSample() {
            System.gc();
            long heapBytes =
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
            long metaspaceBytes = ManagementFactory.getMemoryPoolMXBeans().stream()
                    .filter(pool -> pool.getName().equals("Metaspace"))
                    .map(MemoryPoolMXBean::getUsage)
                    .mapToLong(usage -> usage.getUsed())
                    .sum();
            return new MemorySample(heapBytes / 1e6, metaspaceBytes / 1e6);
        }
    }

    private static final class MemorySampler implements RecordingSink<MemorySample> {
        private final List<MemorySample> samples = new ArrayList<>();
        private final String unit;
        private final int unitsPerSample;
        private int intervalRounds;

        MemorySampler(String unit, int unitsPerSample) {
            this.unit = unit;
            this.unitsPerSample = unitsPerSample;
        }

        @Override
        public ObserverFactory<MemorySample> getObserverFactory() {
            return createSamplingObserver(intervalRounds);
        }

        @Override
        public void accept(MemorySample message) {
            MemorySample sample = message;
            samples.add(sample);
            ToolConsole.printLine(String.format(
                    Locale.ROOT,
                    "%7d %s: heap %.1f MB, classes %.1f MB",
                    samples.size() * unitsPerSample,
                    unit,
                    sample.heapMegabytes,
                    sample.metaspaceMegabytes));
        }

        @Override
        public void restart() {
            ToolConsole.printLine("the worker was replaced, so its memory usage restarts");
        }

        boolean reportVerdict() {
            boolean isMemoryBounded =
                    isBounded(MemorySample::heapMegabytes) && isBounded(MemorySample::metaspaceMegabytes);
            ToolConsole.printLine(isMemoryBounded ? "flat" : "growing");
            return isMemoryBounded;
        }

        /** Compares the peaks of the first and second half of the samples, because usage varies with the robots. */
        private boolean isBounded(ToDoubleFunction<MemorySample> metric) {
            int half = samples.size() / 2;
            double firstHalfPeak =
                    samples.stream().limit(half).mapToDouble(metric).max().orElseThrow();
            double secondHalfPeak =
                    samples.stream().skip(half).mapToDouble(metric).max().orElseThrow();
            return secondHalfPeak <= firstHalfPeak * MAX_GROWTH_FACTOR + MAX_GROWTH_MEGABYTES;
        }

        private static ObserverFactory<MemorySample> createSamplingObserver(int rounds) {
            return channel -> new BattleObserver() {
                @Override
                public void roundEnded(HostedBattle battle) {
                    if ((battle.engine().round() + 1) % rounds == 0) {
                        channel.send(MemorySample.takeSample());
                    }
                }
            };
        }
    }
}
