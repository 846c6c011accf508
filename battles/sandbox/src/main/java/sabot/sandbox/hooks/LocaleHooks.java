package sabot.sandbox.hooks;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.text.DateFormatSymbols;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.SimpleDateFormat;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Scanner;
import org.jspecify.annotations.Nullable;

/** Hooks that format and convert text in {@code en-US}, even in a JVM that has another default locale. */
@SuppressWarnings({"UnusedVariable", "AnnotateFormatMethod"})
public final class LocaleHooks {
    private LocaleHooks() {}

    public static Locale getLocale() {
        return Locale.US;
    }

    public static Locale getLocale(Locale.Category category) {
        return Locale.US;
    }

    public static String format(String format, @Nullable Object[] arguments) {
        return String.format(Locale.US, format, arguments);
    }

    public static PrintStream format(PrintStream out, String format, @Nullable Object[] arguments) {
        return out.format(Locale.US, format, arguments);
    }

    public static PrintWriter format(PrintWriter out, String format, @Nullable Object[] arguments) {
        return out.format(Locale.US, format, arguments);
    }

    public static void setDecimalSymbols(Object format) {
        ((DecimalFormat) format).setDecimalFormatSymbols(DecimalFormatSymbols.getInstance(Locale.US));
    }

    public static void setDateSymbols(Object format) {
        SimpleDateFormat dateFormat = (SimpleDateFormat) format;
        dateFormat.setDateFormatSymbols(DateFormatSymbols.getInstance(Locale.US));
        dateFormat.setCalendar(new GregorianCalendar(ClockHooks.getTimeZone(), Locale.US));
    }

    public static void setScannerLocale(Object scanner) {
        ((Scanner) scanner).useLocale(Locale.US);
    }
}
