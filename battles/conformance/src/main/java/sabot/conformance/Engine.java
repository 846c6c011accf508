package sabot.conformance;

import java.io.IOException;
import sabot.conformance.classic.ConformanceCase;
import sabot.conformance.classic.EngineResult;

/** Sabot or classic, in a process of its own. Every battle starts with no saved data. */
public interface Engine extends AutoCloseable {
    EngineResult runBattle(ConformanceCase testCase, boolean recordsTrace) throws IOException;

    @Override
    void close() throws IOException;
}
