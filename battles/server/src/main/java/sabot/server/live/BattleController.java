package sabot.server.live;

import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Merges the requests of all connected pages into commands for the worker. It keeps the input state, because each round
 * has new robot objects and a closed page sends no key releases. Thread-safe.
 */
final class BattleController {
    /** What one connection to a page has requested. */
    static final class PageState {
        /** The press event of each held key and mouse button, by {@link BrowserInputEvent#getControlId}. */
        private final Map<String, BrowserInputEvent> heldControls = new LinkedHashMap<>();

        private double turnsPerSecond;
        private int paintedRobotIndex = -1;
    }

    private final Map<String, PageState> pagesById = new HashMap<>();
    private final Consumer<WorkerCommand> commandSender;
    private final Runnable onRestartRequested;
    private final @Nullable IntConsumer bulletPowerListener;
    private @Nullable BrowserInputEvent lastMouseMove;
    private int bulletPower = HumanControlledRobot.DEFAULT_BULLET_POWER;

    /** {@code bulletPowerListener} is null if the battle has no {@link HumanControlledRobot}. */
    BattleController(
            Consumer<WorkerCommand> commandSender,
            Runnable onRestartRequested,
            @Nullable IntConsumer bulletPowerListener) {
        this.commandSender = commandSender;
        this.onRestartRequested = onRestartRequested;
        this.bulletPowerListener = bulletPowerListener;
    }

    /** Replaces any earlier connection with the same {@code pageId}. */
    synchronized PageState addPage(String pageId) {
        PageState page = new PageState();
        pagesById.put(pageId, page);
        return page;
    }

    synchronized void removePage(PageState page) {
        pagesById.values().remove(page);
        releaseControls(page);
        sendPace();
        sendPainting();
    }

    /** Ignores a page that is not connected, because nothing would release its keys. */
    synchronized void handleCommand(String pageId, PlaybackCommand command) {
        PageState page = pagesById.get(pageId);
        if (page == null) {
            return;
        }
        if (command.pace() != null) {
            page.turnsPerSecond = command.pace();
            sendPace();
        }
        if (command.paint() != null) {
            page.paintedRobotIndex = command.paint();
            sendPainting();
        }
        if (command.input() != null) {
            handleInput(page, command.input());
        }
        if (command.releaseInput()) {
            releaseControls(page);
        }
        if (command.step()) {
            commandSender.accept(new WorkerCommand.Step());
        }
        if (command.restart()) {
            onRestartRequested.run();
        }
    }

    /** Resets the requested speeds, so that a new battle waits until a page shows it. */
    synchronized void startBattle() {
        pagesById.values().forEach(page -> page.turnsPerSecond = 0);
        sendPainting();
    }

    /** Sends the mouse position, the held controls and the bullet power to the new round's robots. */
    synchronized void startRound() {
        if (lastMouseMove != null) {
            broadcastInput(lastMouseMove);
        }
        pagesById.values().forEach(page -> page.heldControls.values().forEach(this::broadcastInput));
        if (bulletPowerListener != null) {
            commandSender.accept(new WorkerCommand.SetBulletPower(bulletPower));
        }
    }

    private void handleInput(PageState page, BrowserInputEvent input) {
        BrowserInputEvent forwardedInput = input;
        switch (input.type()) {
            case KEY_PRESSED, MOUSE_PRESSED -> page.heldControls.put(input.getControlId(), input);
            case KEY_RELEASED -> {
                // Shift can change a key's character between its press and its release.
                BrowserInputEvent press = page.heldControls.remove(input.getControlId());
                forwardedInput = press == null ? input : input.withKey(press.key());
            }
            case MOUSE_RELEASED -> page.heldControls.remove(input.getControlId());
            case MOUSE_MOVED, MOUSE_DRAGGED -> lastMouseMove = input;
            case null, default -> {}
        }
        broadcastInput(forwardedInput);
        int digit = input.getKeyCode() - KeyEvent.VK_0;
        if (bulletPowerListener != null
                && input.type() == BrowserInputEvent.Type.KEY_PRESSED
                && digit >= 1
                && digit <= 3) {
            bulletPower = digit;
            bulletPowerListener.accept(digit);
        }
    }

    private void releaseControls(PageState page) {
        page.heldControls.forEach((controlId, press) -> {
            if (pagesById.values().stream()
                    .noneMatch(other -> other != page && other.heldControls.containsKey(controlId))) {
                broadcastInput(press.toRelease());
            }
        });
        page.heldControls.clear();
    }

    private void broadcastInput(BrowserInputEvent input) {
        commandSender.accept(new WorkerCommand.BroadcastInput(input));
    }

    /** Sends the highest requested speed, so that a paused or hidden page does not block the others. */
    private void sendPace() {
        commandSender.accept(new WorkerCommand.SetPace(pagesById.values().stream()
                .mapToDouble(page -> page.turnsPerSecond)
                .max()
                .orElse(0)));
    }

    private void sendPainting() {
        commandSender.accept(new WorkerCommand.SetPainting(pagesById.values().stream()
                .map(page -> page.paintedRobotIndex)
                .filter(index -> index >= 0)
                .collect(Collectors.toSet())));
    }
}
