package sabot.common;

/** The rumble's weight classes, by code size in bytes. A robot may also enter any larger class. */
public enum WeightClass {
    NANO(250),
    MICRO(750),
    MINI(1500),
    MEGA(Long.MAX_VALUE);

    private final long limit;

    WeightClass(long limit) {
        this.limit = limit;
    }

    /** Returns the exclusive upper bound of the code size, in bytes. */
    public long getLimit() {
        return limit;
    }

    /** Returns the smallest class that admits {@code codeSize} bytes. */
    public static WeightClass of(long codeSize) {
        int index = 0;
        while (codeSize >= values()[index].limit) {
            index++;
        }
        return values()[index];
    }
}
