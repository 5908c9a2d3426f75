package dev.vitrine.backoffice;

import dev.vitrine.model.Refusal;
import java.util.Arrays;
import java.util.List;
import org.springframework.http.HttpStatus;

/** What a {@link Role} may do. A handler asks for one with {@link Needs}. */
public enum Permission {
    /** Held by everyone, signed in or not. */
    NONE,
    /** Reading, previews and dry runs. */
    VIEW,
    /** Drafts, assets and predeploy. */
    EDIT,
    CATALOG,
    TEMPLATES,
    /** Whatever else changes the pages that shoppers get: gray, release, offline, redirects, sites, campaigns. */
    RELEASE,
    /** In control: a gray's share, pins and rollbacks. */
    STEER,
    /** Switches, takedowns and the pipeline. */
    OPERATE,
    /** Accounts, tokens and the audit log. */
    ADMINISTER;

    /**
     * For what depends on a request's content, such as the channel of a publish. A job that runs for no request passes:
     * the request that starts it must demand what it will do.
     */
    public void demand() {
        if (Caller.current() instanceof Caller caller && !caller.may(this)) throw refusal();
    }

    public List<Role> roles() {
        return Arrays.stream(Role.values()).filter(role -> role.grants(this)).toList();
    }

    Refusal refusal() {
        List<String> labels = roles().stream().map(Role::label).toList();
        return new Refusal(HttpStatus.FORBIDDEN, "This needs the role " + String.join(" or ", labels) + ".")
                .with("roles", labels);
    }
}
