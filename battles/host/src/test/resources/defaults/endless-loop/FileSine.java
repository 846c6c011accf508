import robocode.*; import java.util.*;
public class FileSine extends AdvancedRobot {
    double value = 1;
    public void run() { getDataFile("state"); ahead(20); while (value > -1) value = Math.abs(Math.sin(value) * 100); }
}
