package sabot.starter;

import java.util.List;
import java.util.Locale;

/** The kinds of project that {@link ProjectGenerator} creates. */
public enum ProjectTemplate {
    /** One file with a class that extends {@code Robot}, and no build. */
    SIMPLE("sample.Walls", "Bot.java"),
    /** A Maven project with a duelling bot, its chart and its tests. */
    CHART("sample.Walls", "Bot.java", "Bot.mmd", "Bot.properties", "BotTest.java"),
    /** A Maven project with a minimum-risk melee bot, its chart and its tests. */
    MELEE(
            "sample.Walls sample.SpinBot sample.Crazy sample.Fire",
            "Bot.java",
            "Bot.mmd",
            "Bot.properties",
            "BotTest.java"),
    /** A Maven project with a team of five that shares a target, and its test. */
    TEAM("sampleteam.MyFirstTeam", "Bot.java", "Bot.properties", "BotTeam.team", "BotTest.java");

    private final String opponents;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> fileNames;

    ProjectTemplate(String opponents, String... fileNames) {
        this.opponents = opponents;
        this.fileNames = List.of(fileNames);
    }

    /** Returns the names of suitable sample opponents, separated by spaces. */
    public String getOpponents() {
        return opponents;
    }

    /** Returns whether the project has a Maven build and tests. */
    public boolean usesMaven() {
        return this != SIMPLE;
    }

    /** Returns the names of the template's own files, in which {@code Bot} stands for the class name. */
    List<String> getFileNames() {
        return fileNames;
    }

    String getResourceName(String fileName) {
        return "template/" + name().toLowerCase(Locale.ROOT) + "/" + fileName;
    }
}
