package sabot.spark;

import java.util.Map;
import java.util.Objects;
import org.apache.spark.SecurityManager;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.internal.config.package$;
import org.apache.spark.rpc.RpcAddress;
import org.apache.spark.rpc.RpcEnv;
import org.apache.spark.util.Utils;
import sabot.arena.cluster.ClusterException;
import sabot.engine.BadInputException;
import scala.Option;

/** Makes this JVM the driver of a Spark application. */
final class SparkContextFactory {
    static final String LOG_PROPERTY = "log4j2.configurationFile";
    static final String LOG_SETTINGS = "classpath:sabot/spark/log4j2.properties";

    private static final String LOOKUP_TIMEOUT = "15s";

    private SparkContextFactory() {}

    static SparkContext start(MasterUrl master, Map<String, String> settings) {
        System.getProperties().putIfAbsent(LOG_PROPERTY, LOG_SETTINGS);
        String host = settings.get(DriverSettings.DRIVER_HOST);
        if (MasterUrl.LOOPBACK.equals(host)) {
            // Otherwise Spark picks a network interface and resolves its name through DNS.
            Utils.setCustomHostname(host);
        }
        try {
            SparkConf conf = new SparkConf(false);
            settings.forEach(conf::set);
            checkMasterConnection(master, conf);
            return new SparkContext(conf);
        } catch (BadInputException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw new BadInputException("invalid Spark configuration: " + getFirstMessageLine(e), e);
        } catch (Exception e) {
            throw new ClusterException("Spark cannot start: " + getFirstMessageLine(e), e);
        }
    }

    static String getFirstMessageLine(Throwable failure) {
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString())
                .lines()
                .findFirst()
                .orElse("");
    }

    /**
     * Fails fast: a SparkContext retries a wrong address or secret for a minute, and then does not report the cause.
     */
    private static void checkMasterConnection(MasterUrl master, SparkConf conf) {
        if (master.isLocalMode()) {
            return;
        }
        SparkConf timeoutConf = conf.clone().set("spark.rpc.lookupTimeout", LOOKUP_TIMEOUT);
        SecurityManager security =
                new SecurityManager(timeoutConf, Option.empty(), package$.MODULE$.AUTH_SECRET_FILE());
        security.initializeAuth();
        RpcEnv client = RpcEnv.create("sabot", Utils.localHostName(), 0, timeoutConf, security, true);
        try {
            String errorMessage = "";
            for (MasterUrl.Address address : master.addresses()) {
                try {
                    var _ = client.setupEndpointRef(RpcAddress.apply(address.host(), address.port()), "Master");
                    return;
                } catch (Exception e) {
                    errorMessage = describeRootCause(e);
                }
            }
            throw new BadInputException("cannot use the Spark master at " + master.text() + ": " + errorMessage);
        } finally {
            client.shutdown();
        }
    }

    private static String describeRootCause(Throwable failure) {
        Throwable cause = failure.getCause();
        if (cause != null) {
            return describeRootCause(cause);
        }
        String line = getFirstMessageLine(failure);
        return line.matches("(?i).*(sasl|authenticat|unknown message type|outbox|closed|reset|StreamCorrupted).*")
                ? "connection closed by the master; check that " + DriverSettings.SECRET + " matches"
                : line;
    }
}
