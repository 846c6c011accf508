package sabot.spark;

import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.FutureAction;
import org.apache.spark.Partition;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.RDD;
import scala.collection.Iterator;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;
import scala.runtime.AbstractFunction1;
import scala.runtime.BoxedUnit;

/**
 * An RDD with one battle in each partition. Adjacent battles share robots, so each executor is the preferred location
 * of one contiguous index range and keeps its robots' code compiled. Spark assigns the remaining tasks to any idle
 * executor.
 */
final class BattleRdd extends RDD<TaskResult> {
    private static final class FirstElementFunction extends AbstractFunction1<Iterator<TaskResult>, TaskResult>
            implements Serializable {
        @Override
        public TaskResult apply(Iterator<TaskResult> results) {
            return results.next();
        }
    }

    // Every task gets a copy of this object, and needs only its own partition.
    private final transient List<BattleTask> tasks;
    private final transient List<String> executors;

    BattleRdd(SparkContext spark, List<BattleTask> tasks, List<String> executors) {
        super(spark, toScalaSeq(List.of()), ClassTag.apply(TaskResult.class));
        this.tasks = tasks;
        this.executors = executors;
    }

    /** Starts the job. {@code resultConsumer} is called on a Spark thread, once for each task. */
    FutureAction<?> submit(Consumer<TaskResult> resultConsumer) {
        List<Object> partitionIndexes =
                List.copyOf(IntStream.range(0, tasks.size()).boxed().toList());
        return context()
                .submitJob(
                        this,
                        new FirstElementFunction(),
                        toScalaSeq(partitionIndexes),
                        (_, result) -> {
                            resultConsumer.accept(result);
                            return BoxedUnit.UNIT;
                        },
                        () -> BoxedUnit.UNIT);
    }

    @Override
    public Partition[] getPartitions() {
        return tasks.toArray(Partition[]::new);
    }

    @Override
    public Seq<String> getPreferredLocations(Partition task) {
        int executorIndex = (int) ((long) task.index() * executors.size() / tasks.size());
        return toScalaSeq(executors.isEmpty() ? List.of() : List.of(executors.get(executorIndex)));
    }

    @Override
    public Iterator<TaskResult> compute(Partition task, TaskContext context) {
        return Iterator.single(((BattleTask) task).run());
    }

    private static <T> Seq<T> toScalaSeq(List<T> list) {
        return CollectionConverters.asScala(list).toList();
    }
}
