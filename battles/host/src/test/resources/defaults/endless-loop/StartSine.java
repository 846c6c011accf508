import robocode.*; import java.util.*;
public class StartSine extends AdvancedRobot {
    double value = 1;
    public void run() { while (value > -1) value = Math.abs(Math.sin(value) * 100); }
}
