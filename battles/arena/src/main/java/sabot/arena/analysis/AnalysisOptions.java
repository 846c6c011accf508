package sabot.arena.analysis;

import java.io.Serializable;

/**
 * Selects the data that an {@link Analyzer} records. Immutable.
 *
 * @param side the index of the analyzed bot among each battle's entrants; 0 in a challenge
 * @param recordsShots whether to record shots for {@link Analysis#forEachShot}
 * @param recordsEvents whether to record events for {@link Analysis#forEachEvent}
 * @param profiles whether to sample methods for {@link Analysis#getProfile}
 */
public record AnalysisOptions(int side, boolean recordsShots, boolean recordsEvents, boolean profiles)
        implements Serializable {
    /** The statistics of the first entrant, without shots, events or a profile. */
    public static final AnalysisOptions DEFAULT = new AnalysisOptions(0, false, false, false);
}
