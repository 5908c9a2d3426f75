package dev.vitrine.control.explain;

import dev.vitrine.control.fleet.Fleet;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.rules.Explainer;
import dev.vitrine.model.rules.Explainer.Explanation;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.web.Peers;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Service;
import org.springframework.util.ConcurrentLruCache;

/** Asks all live nodes at once what they would serve. */
@Service
public class Inquiry {
    static final Duration TIMEOUT = Duration.ofSeconds(2);

    private static final int CALLS_IN_FLIGHT = 2000;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(5);

    private final Fleet fleet;
    private final ConcurrentLruCache<URI, Explainer> clients;
    private final Semaphore room = new Semaphore(CALLS_IN_FLIGHT);

    Inquiry(Fleet fleet, Peers peers) {
        this.fleet = fleet;
        this.clients =
                new ConcurrentLruCache<>(1000, address -> peers.client(Explainer.class, address.toString(), TIMEOUT));
    }

    /** Each node's last answer, by name. A node is asked again until its answer is {@code settled}, or the time is up. */
    public List<Answer> ask(PageUrl url, @Nullable String visitor, Predicate<Explanation> settled, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        List<Question> questions = fleet.await(_ -> true, patience.dividedBy(2)).stream()
                .map(node -> new Question(node, url, visitor))
                .toList();
        CompletableFuture.allOf(questions.stream()
                        .map(question -> CompletableFuture.runAsync(
                                () -> question.press(settled, deadline), Thread::startVirtualThread))
                        .toArray(CompletableFuture[]::new))
                .completeOnTimeout(null, deadline - System.nanoTime(), TimeUnit.NANOSECONDS)
                .join();
        return questions.stream().map(question -> question.answer).toList();
    }

    private final class Question {
        private final NodeReport node;
        private final PageUrl url;
        private final @Nullable String visitor;
        private volatile Answer answer;

        Question(NodeReport node, PageUrl url, @Nullable String visitor) {
            this.node = node;
            this.url = url;
            this.visitor = visitor;
            this.answer = new Answer.Missing(node.node(), node.site(), "It did not answer in time.");
        }

        void press(Predicate<Explanation> settled, long deadline) {
            if (!room.tryAcquire()) {
                fail("It was not asked: control has " + CALLS_IN_FLIGHT + " questions open.");
                return;
            }
            try {
                long pause = FIRST_PAUSE.toNanos();
                do {
                    Explanation explanation = clients.get(node.address()).explain(url.toString(), visitor);
                    answer = new Answer.Given(explanation);
                    if (settled.test(explanation)) return;
                    LockSupport.parkNanos(pause);
                    pause += pause / 2;
                } while (deadline - System.nanoTime() > 0);
            } catch (RuntimeException e) {
                fail("It did not answer: " + NestedExceptionUtils.getMostSpecificCause(e));
            } finally {
                room.release();
            }
        }

        private void fail(String error) {
            answer = new Answer.Missing(node.node(), node.site(), error);
        }
    }
}
