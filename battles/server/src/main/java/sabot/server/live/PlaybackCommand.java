package sabot.server.live;

import org.jspecify.annotations.Nullable;

/**
 * A request from a page. Each command sets one component.
 *
 * @param pace the speed in turns per second; 0 pauses
 * @param step whether to play one turn
 * @param restart whether to start the next battle
 * @param paint the index of the robot whose painting the page shows, or -1 for none
 * @param releaseInput whether to release every key and mouse button that the page has pressed
 */
record PlaybackCommand(
        @Nullable Double pace,
        boolean step,
        boolean restart,
        @Nullable Integer paint,
        @Nullable BrowserInputEvent input,
        boolean releaseInput) {}
