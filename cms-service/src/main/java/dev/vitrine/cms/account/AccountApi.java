package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.backoffice.Roles;
import dev.vitrine.model.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
@Needs(Permission.ADMINISTER)
@Tag(name = "Accounts")
class AccountApi {
    /** A new account or token. */
    record Holder(String name, Roles roles) {
        Holder {
            if (name == null || roles == null) throw Refusal.invalid("The body needs \"name\" and \"roles\".");
        }
    }

    record AccountChange(@Nullable Roles roles, @Nullable Boolean disabled) {}

    private final Accounts accounts;

    AccountApi(Accounts accounts) {
        this.accounts = accounts;
    }

    @GetMapping("/accounts")
    @Operation(summary = "List the accounts")
    List<Account> list() {
        return accounts.all();
    }

    @PostMapping("/accounts")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Add an account", description = "Its generated password is in this answer only.")
    Accounts.Password create(@RequestBody Holder holder) {
        return accounts.create(holder.name(), holder.roles());
    }

    @PostMapping("/first-account")
    @Operation(summary = "Add the first administrator", description = "204 if there is an account already.")
    ResponseEntity<Accounts.Password> createFirst() {
        return accounts.createFirst()
                .map(ResponseEntity.status(HttpStatus.CREATED)::body)
                .orElseGet(() -> ResponseEntity.noContent().build());
    }

    @PatchMapping("/accounts/{name}")
    @Operation(summary = "Change an account's roles, or disable it")
    Account change(@PathVariable String name, @RequestBody AccountChange change) {
        return accounts.change(name, change.roles(), change.disabled());
    }

    @PostMapping("/accounts/{name}/password")
    @Operation(summary = "Replace an account's password with a generated one, and sign it out everywhere")
    Accounts.Password resetPassword(@PathVariable String name) {
        return accounts.resetPassword(name);
    }
}
