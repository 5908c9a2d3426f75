package dev.vitrine.backoffice;

import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.TransactionSystemException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** A database that is down or busy is a 503, which is worth trying again. Any other fault in SQL is Vitrine's own. */
@RestControllerAdvice
public class SqlOutages {
    private static final Logger log = LoggerFactory.getLogger(SqlOutages.class);

    @ExceptionHandler({DataAccessException.class, TransactionException.class})
    ResponseEntity<ProblemDetail> failed(RuntimeException e) {
        if (!isOutage(e)) {
            log.error("An SQL statement failed.", e);
            return ResponseEntity.of(ProblemDetail.forStatusAndDetail(
                            HttpStatus.INTERNAL_SERVER_ERROR, "An SQL statement failed. The service's log says why."))
                    .build();
        }
        log.warn(
                "The database does not answer: {}",
                NestedExceptionUtils.getMostSpecificCause(e).toString());
        return ResponseEntity.of(ProblemDetail.forStatusAndDetail(
                        HttpStatus.SERVICE_UNAVAILABLE, "The SQL database is down or busy. Try again."))
                .header(HttpHeaders.RETRY_AFTER, "1")
                .build();
    }

    public static boolean isOutage(Throwable failure) {
        return switch (failure) {
            case DataAccessResourceFailureException _,
                    TransientDataAccessException _,
                    CannotCreateTransactionException _,
                    TransactionSystemException _,
                    SQLTransientException _,
                    SQLRecoverableException _,
                    SQLNonTransientConnectionException _ -> true;
            // The pool's word for a connection that it has given up, met when rolling back.
            case SQLException e when "Connection is closed".equals(e.getMessage()) -> true;
            default -> failure.getCause() instanceof Throwable cause && isOutage(cause);
        };
    }
}
