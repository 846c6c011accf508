package sabot.arena.setup;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.IntStream;
import sabot.arena.Contestant;
import sabot.arena.lists.Roster;
import sabot.engine.BadInputException;
import sabot.host.catalog.Catalog;

/** Resolves a bot argument: a name or a path, with an optional {@code LABEL=} and an optional git {@code @REVISION}. */
record BotResolver(Catalog catalog, GitRevisions revisions) {
    Contestant resolve(String argument) {
        int equalsIndex = argument.indexOf('=');
        if (equalsIndex < 0 || startsWithPath(argument, equalsIndex)) {
            return resolveRevision(argument);
        }
        String label = argument.substring(0, equalsIndex).strip();
        String bot = argument.substring(equalsIndex + 1).strip();
        if (label.isEmpty() || bot.isEmpty()) {
            throw new BadInputException("expected LABEL=BOT, not " + argument);
        }
        return resolveRevision(bot).withLabel(label);
    }

    /** Returns whether an existing path in {@code argument} extends past {@code index}. */
    private static boolean startsWithPath(String argument, int index) {
        return findPathEnd(argument) > index;
    }

    /** Returns the length of the longest existing path that is all of {@code text} or precedes an @, or else -1. */
    private static int findPathEnd(String text) {
        return IntStream.rangeClosed(1, text.length())
                .filter(end -> end == text.length() || text.charAt(end) == '@')
                .filter(end -> new File(text.substring(0, end)).exists())
                .max()
                .orElse(-1);
    }

    private Contestant resolveRevision(String text) {
        int existingPathEnd = findPathEnd(text);
        int pathEnd = existingPathEnd < 0 ? text.indexOf('@') : existingPathEnd;
        if (pathEnd <= 0 || pathEnd == text.length()) {
            return Roster.resolveContestant(text, catalog::resolve);
        }
        Path path = Path.of(text.substring(0, pathEnd));
        Path file = revisions.checkOut(path, text.substring(pathEnd + 1));
        Contestant bot = Roster.resolveContestant(file.toString(), catalog::resolve);
        return bot.withLabel(bot.label() + " [" + text + "]");
    }
}
