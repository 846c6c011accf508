package sabot.sandbox.hooks;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.RandomAccessFile;
import sabot.sandbox.runtime.Sandbox;

/** Replaces {@code RandomAccessFile}. As in classic, it may only read: a write would bypass the quota. */
public class RobotRandomAccessFile extends RandomAccessFile {
    public RobotRandomAccessFile(File file, String mode) throws FileNotFoundException {
        this(file.getPath(), mode);
    }

    @SuppressWarnings("this-escape")
    public RobotRandomAccessFile(String path, String mode) throws FileNotFoundException {
        if (!mode.equals("r")) {
            throw Sandbox.getCurrent().reportViolation("RandomAccessFile in mode " + mode);
        }
        super(FileHooks.resolveExistingFile(path), "r");
        FileHooks.registerReader(this);
    }
}
