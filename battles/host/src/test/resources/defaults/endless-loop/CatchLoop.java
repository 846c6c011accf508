import robocode.*; import java.util.*;
public class CatchLoop extends AdvancedRobot {
    double value = 1;
    public void run() { int[] counts = {}; while (true) try { counts[1]++; } catch (RuntimeException e) { value++; } }
}
