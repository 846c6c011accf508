import robocode.*; import java.util.*;
public class FormatLoop extends AdvancedRobot {
    double value = 1;
    public void run() { ahead(20); while (true) value += String.format("%.2f", value).length(); }
}
