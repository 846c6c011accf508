package sabot.engine;

import org.jspecify.annotations.Nullable;

/**
 * A serialized message between teammates.
 *
 * @param recipient a prefix of the recipients' names or class names; null addresses every member but the sender
 */
@SuppressWarnings("ArrayRecordComponent")
public record TeamMessage(String sender, @Nullable String recipient, byte[] content) {
    boolean isAddressedTo(Tank member, Tank senderTank) {
        if (recipient == null) {
            return member != senderTank;
        }
        return member.name().startsWith(recipient) || member.spec().className().startsWith(recipient);
    }
}
