package sabot.cli;

import java.util.ResourceBundle;
import picocli.CommandLine.IVersionProvider;
import sabot.host.EngineVersion;

/** Provides the output of {@code --version}. */
final class VersionProvider implements IVersionProvider {
    @Override
    public String[] getVersion() {
        return new String[] {
            "Sabot " + ResourceBundle.getBundle("sabot.cli.build").getString("version"),
            "behaviour version " + EngineVersion.getVersion(),
            "JDK " + Runtime.version()
        };
    }
}
