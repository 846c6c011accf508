package sabot.viewer.recording;

import java.io.Serializable;

/** A message from a {@link ChunkingObserver}. The first one of a battle is its {@link BattleInfo}. */
public sealed interface RecordingMessage extends Serializable
        permits BattleInfo, Chunk, RoundResult, RecordingMessage.TruncationNotice {
    /** Reports that one kind of a robot's output exceeded its quota. Each text is sent once per battle. */
    record TruncationNotice(String text) implements RecordingMessage {}
}
