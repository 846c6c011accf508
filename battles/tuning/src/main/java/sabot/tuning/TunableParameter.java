package sabot.tuning;

import java.math.BigDecimal;
import java.math.RoundingMode;
import sabot.engine.BadInputException;

/** A parameter that a bot declares with {@code Tuning.number}. {@code low} and {@code high} are inclusive. */
public record TunableParameter(String name, double defaultValue, double low, double high) {
    /** The number of digits kept, relative to the range. More digits would only make values harder to read. */
    private static final int SIGNIFICANT_DIGITS = 4;

    public TunableParameter {
        if (!name.matches("[\\p{L}\\p{N}_.-]{1,60}")) {
            throw new BadInputException("the name of a tunable parameter takes up to 60 letters, digits, dots, hyphens"
                    + " and underscores, not \"" + name + "\"");
        }
        if (!(low < high && low <= defaultValue && defaultValue <= high && Double.isFinite(high - low))) {
            throw new BadInputException(
                    "the tunable parameter " + name + " needs a range that contains its default value, not "
                            + defaultValue + " in " + low + " to " + high);
        }
    }

    /** Returns {@code currentValue} exactly if {@code gene} encodes it, and a rounded value otherwise. */
    double decodeGene(double gene, double currentValue) {
        if (gene == encodeValue(currentValue)) {
            return currentValue;
        }
        int decimals = SIGNIFICANT_DIGITS - (int) Math.ceil(StrictMath.log10(high - low));
        BigDecimal value = BigDecimal.valueOf(low + gene * (high - low));
        return Math.clamp(value.setScale(decimals, RoundingMode.HALF_EVEN).doubleValue(), low, high);
    }

    double encodeValue(double value) {
        return Math.clamp((value - low) / (high - low), 0, 1);
    }

    /** Parses a decimal value, and checks that it is in range. */
    double parseValue(String text) {
        String errorMessage = name + " takes a number from " + low + " to " + high + ", not " + text;
        try {
            double value = new BigDecimal(text.strip()).doubleValue();
            if (value < low || value > high) {
                throw new BadInputException(errorMessage);
            }
            return value;
        } catch (NumberFormatException e) {
            throw new BadInputException(errorMessage, e);
        }
    }
}
