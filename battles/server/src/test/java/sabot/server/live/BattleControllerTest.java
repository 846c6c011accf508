package sabot.server.live;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BattleControllerTest {
    private final List<WorkerCommand> commands = new ArrayList<>();
    private final List<Integer> bulletPowers = new ArrayList<>();
    private final BattleController controller = new BattleController(commands::add, () -> {}, bulletPowers::add);
    private final BattleController.PageState firstPage = controller.addPage("first");
    private final BattleController.PageState secondPage = controller.addPage("second");

    private static BrowserInputEvent createKeyEvent(BrowserInputEvent.Type type, String key, String code) {
        return new BrowserInputEvent(type, key, code, 0, 0, 0, 0, 0, 0);
    }

    private void sendInput(String pageId, BrowserInputEvent input) {
        controller.handleCommand(pageId, new PlaybackCommand(null, false, false, null, input, false));
    }

    private void sendViewRequest(String pageId, double pace, int paint) {
        controller.handleCommand(pageId, new PlaybackCommand(pace, false, false, paint, null, false));
    }

    private List<BrowserInputEvent> getBroadcastInputs() {
        return commands.stream()
                .filter(WorkerCommand.BroadcastInput.class::isInstance)
                .map(command -> ((WorkerCommand.BroadcastInput) command).input())
                .toList();
    }

    @Test
    void mergesThePaceAndPaintingOfAllConnectedPages() {
        sendViewRequest("first", 60, 1);
        commands.clear();
        sendViewRequest("second", 0, -1);
        assertEquals(List.of(new WorkerCommand.SetPace(60), new WorkerCommand.SetPainting(Set.of(1))), commands);
        sendViewRequest("second", 30, 0);
        assertEquals(new WorkerCommand.SetPainting(Set.of(0, 1)), commands.getLast());
        commands.clear();
        controller.removePage(firstPage);
        assertEquals(List.of(new WorkerCommand.SetPace(30), new WorkerCommand.SetPainting(Set.of(0))), commands);
    }

    @Test
    void releasesAKeyWhenTheLastPageThatHoldsItDisconnects() {
        BrowserInputEvent press = createKeyEvent(BrowserInputEvent.Type.KEY_PRESSED, "w", "KeyW");
        sendInput("first", press);
        sendInput("second", press);
        commands.clear();
        controller.removePage(firstPage);
        sendInput("first", press);
        assertEquals(List.of(), getBroadcastInputs());
        controller.removePage(secondPage);
        assertEquals(List.of(createKeyEvent(BrowserInputEvent.Type.KEY_RELEASED, "w", "KeyW")), getBroadcastInputs());
    }

    @Test
    void restoresAimHeldKeysAndBulletPowerInEachRound() {
        BrowserInputEvent aim =
                new BrowserInputEvent(BrowserInputEvent.Type.MOUSE_MOVED, null, null, 0, 12, 34, 0, 0, 0);
        BrowserInputEvent heldKey = createKeyEvent(BrowserInputEvent.Type.KEY_PRESSED, "w", "KeyW");
        sendInput("first", aim);
        sendInput("first", heldKey);
        sendInput("first", createKeyEvent(BrowserInputEvent.Type.KEY_PRESSED, "3", "Digit3"));
        sendInput("first", createKeyEvent(BrowserInputEvent.Type.KEY_RELEASED, "#", "Digit3"));
        commands.clear();
        controller.startRound();
        assertEquals(List.of(aim, heldKey), getBroadcastInputs());
        assertEquals(new WorkerCommand.SetBulletPower(3), commands.getLast());
        assertEquals(List.of(3), bulletPowers);
    }
}
