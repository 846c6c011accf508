package sabot.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sabot.conformance.ClassicEngine;
import sabot.conformance.CpuAffinity;
import sabot.conformance.MathImplementation;
import sabot.conformance.ToolConsole;
import sabot.conformance.classic.ConformanceCase;

@Command(
        name = "entry-points",
        description = "Times each interface as a whole process, on a small workload and on ten times its size.")
final class EntryPointsBenchmark implements Callable<Integer> {
    private static final CpuAffinity FIRST_CPU = new CpuAffinity("0");

    /** Classic sometimes misses a robot's start signal and waits 10 s for it. A run with such a stall is repeated. */
    private static final double STALL_SECONDS = 9;

    private static final int MAX_ATTEMPTS = 3;

    @Option(names = "--only", paramLabel = "REGEX", description = "Runs the workloads whose names match.")
    String namePattern = ".*";

    @Option(names = "--pair", split = ",", description = "Two sample robots.")
    List<String> pair = List.of("sample.Crazy", "sample.TrackFire");

    @Option(names = "--scales", split = ",", description = "Multiples of the small workload.")
    List<Integer> scales = List.of(1, 10);

    @Option(
            names = "--runs",
            description = "Number of runs of the small workload, whose median is shown. Larger ones run once.")
    int runCount = 3;

    @Option(names = "--cpu", description = "The CPU index for both engines, or any.", defaultValue = "any")
    CpuAffinity affinity = CpuAffinity.ANY;

    @Override
    public Integer call() throws IOException {
        boolean outputsEqual = true;
        try (ClassicEngine classic = new ClassicEngine(List.of(), CpuAffinity.ANY, MathImplementation.NATIVE)) {
            List<EntryPointWorkload> workloads = new EntryPointWorkloads(classic, pair).createWorkloads();
            // Builds classic's robot database before the timed runs.
            classic.runBattle(ConformanceCase.of(1, 1, pair), false);
            classic.stopProcess();
            affinity.pinThisProcess();
            for (EntryPointWorkload workload : workloads) {
                for (int scale : workload.name().matches(namePattern) ? scales : List.<Integer>of()) {
                    outputsEqual &= measureWorkload(workload, scale, classic.getHome());
                }
            }
        }
        return outputsEqual ? 0 : 1;
    }

    private boolean measureWorkload(EntryPointWorkload workload, int scale, Path home) throws IOException {
        int size = scale * workload.smallSize();
        List<ProcessMeasurement> sabotRuns = new ArrayList<>();
        List<ProcessMeasurement> classicRuns = new ArrayList<>();
        // Classic runs a long workload fastest on one CPU. A short one may gain from a second CPU for the JIT.
        List<CpuAffinity> affinities = affinity.equals(CpuAffinity.ANY) && scale == 1
                ? List.of(FIRST_CPU, affinity)
                : List.of(affinity.equals(CpuAffinity.ANY) ? FIRST_CPU : affinity);
        for (int run = 0; run < (scale == 1 ? runCount : 1); run++) {
            sabotRuns.add(ProcessMeasurement.measureCommands(workload.sabot().prepareCommands(size), home));
            if (workload.classic() != null) {
                classicRuns.add(measureFastest(workload.classic(), size, affinities, home));
            }
        }
        ProcessMeasurement sabotMedian = selectMedian(sabotRuns);
        String line = String.format(
                Locale.ROOT,
                "%-27s %5d %-8s sabot %s",
                workload.name(),
                size,
                workload.unit(),
                formatMeasurement(sabotMedian));
        if (classicRuns.isEmpty()) {
            ToolConsole.printLine(line);
            return true;
        }
        ProcessMeasurement classicMedian = selectMedian(classicRuns);
        // Classic writes log lines to standard output before its results.
        boolean outputsEqual = !workload.requiresEqualOutput()
                || (!sabotMedian.output().isBlank() && classicMedian.output().endsWith(sabotMedian.output()));
        ToolConsole.printLine(String.format(
                Locale.ROOT,
                "%s   classic %s   ratio %5.2f%s",
                line,
                formatMeasurement(classicMedian),
                classicMedian.seconds() / sabotMedian.seconds(),
                outputsEqual ? "" : "   the results differ"));
        return outputsEqual;
    }

    private static ProcessMeasurement measureFastest(
            EntryPointWorkload.CommandFactory factory, int size, List<CpuAffinity> affinities, Path home)
            throws IOException {
        ProcessMeasurement fastest = new ProcessMeasurement(Double.POSITIVE_INFINITY, 0, 0, "");
        for (CpuAffinity affinity : affinities) {
            for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
                List<List<String>> commands = factory.prepareCommands(size).stream()
                        .map(command -> Stream.concat(affinity.getBatchCommandPrefix().stream(), command.stream())
                                .toList())
                        .toList();
                ProcessMeasurement measurement =
                        ProcessMeasurement.measureWithTimeout(fastest.seconds(), commands, home);
                fastest = measurement.seconds() < fastest.seconds() ? measurement : fastest;
                if (fastest.seconds() - fastest.cpuSeconds() < STALL_SECONDS) {
                    break;
                }
            }
        }
        return fastest;
    }

    private static String formatMeasurement(ProcessMeasurement measurement) {
        return String.format(Locale.ROOT, "%6.2f s %4d MB", measurement.seconds(), measurement.peakMegabytes());
    }

    private static ProcessMeasurement selectMedian(List<ProcessMeasurement> measurements) {
        measurements.sort(Comparator.comparingDouble(ProcessMeasurement::seconds));
        return measurements.get(measurements.size() / 2);
    }
}
