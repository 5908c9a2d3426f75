package dev.vitrine.cms;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerBuilder;
import com.github.kagkarlsson.scheduler.Waiter;
import com.github.kagkarlsson.scheduler.logging.LogLevel;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.context.SmartLifecycle;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.stereotype.Component;

/**
 * Work for later, on db-scheduler. A job commits with the change that orders it, and whichever copy of the CMS is up runs
 * it once it is due. One that fails, or whose copy dies, is run again, so each checks in SQL what is left to do.
 */
@Component
public final class Jobs implements SmartLifecycle {
    private static final Duration POLL = Duration.ofMillis(250);
    private static final Duration RETRY = Duration.ofSeconds(5);

    public interface Job {
        /** Stored with each order, so it must not change. */
        String name();

        void run(String subject);
    }

    private final Scheduler scheduler;

    Jobs(DataSource sql, List<Job> jobs, Clock clock) {
        List<Task<?>> tasks = jobs.stream()
                .<Task<?>>map(job -> Tasks.oneTime(job.name())
                        .onFailure(new FailureHandler.OnFailureRetryLater<>(RETRY))
                        .execute((order, _) -> job.run(order.getId())))
                .toList();
        var builder = new SchedulerBuilder(new TransactionAwareDataSourceProxy(sql), tasks) {
            // What is due is the CMS's clock's to say. The pause between polls is not, or one that stood would stop
            // them.
            @Override
            protected Waiter buildWaiter() {
                return new Waiter(POLL);
            }
        };
        this.scheduler = builder.tableName("cms_jobs")
                .alwaysPersistTimestampInUTC()
                .clock(clock::instant)
                .threads(4)
                .pollingInterval(POLL)
                .heartbeatInterval(Duration.ofSeconds(2))
                .shutdownMaxWait(Duration.ofMinutes(1))
                .failureLogging(LogLevel.WARN, false)
                .build();
    }

    /** Call it in the transaction that makes the job necessary. */
    public void schedule(Job job, String subject, Instant due) {
        scheduler.scheduleIfNotExists(new TaskInstance<Void>(job.name(), subject), due);
    }

    @Override
    public void start() {
        scheduler.start();
    }

    @Override
    public void stop() {
        scheduler.stop();
    }

    @Override
    public boolean isRunning() {
        return scheduler.getSchedulerState().isStarted()
                && !scheduler.getSchedulerState().isShuttingDown();
    }
}
