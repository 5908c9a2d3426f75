package dev.vitrine.cms.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.catalog.Schema;
import dev.vitrine.cms.console.MenuEntry;
import dev.vitrine.cms.console.Section;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.cms.console.Toasts;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Pipeline;
import dev.vitrine.model.catalog.RecordId;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.util.UriUtils;

@Controller
@RequestMapping("/console/pipeline")
class PipelineScreens {
    private static final String BACK = "redirect:/console/pipeline";

    private final Worker worker;
    private final Schema schema;
    private final Toasts toasts;
    private final Texts texts;
    private final Clock clock;

    PipelineScreens(Worker worker, Schema schema, Toasts toasts, Texts texts, Clock clock) {
        this.worker = worker;
        this.schema = schema;
        this.toasts = toasts;
        this.texts = texts;
        this.clock = clock;
    }

    @Bean
    static MenuEntry pipelineEntry() {
        return new MenuEntry(Section.PIPELINE, Permission.VIEW);
    }

    /** It also opens while the worker is down, to say so and to keep looking. */
    @GetMapping
    String overview(Model model) {
        model.addAttribute("kinds", schema.kinds().keySet());
        try {
            Pipeline.Status status = worker.ask(Pipeline::status);
            model.addAttribute("failures", status.failed() == 0 ? List.of() : worker.ask(Pipeline::failures));
            model.addAttribute("status", status);
        } catch (Refusal refusal) {
            model.addAttribute("outage", refusal.getMessage());
        }
        return "pipeline/overview";
    }

    @GetMapping("/trail")
    String trail(@RequestParam String kind, @RequestParam String id, Model model) {
        model.addAttribute("trail", worker.ask(pipeline -> pipeline.trail(kind, id)));
        return "pipeline/trail";
    }

    @PostMapping("/trail")
    @Needs(Permission.OPERATE)
    String refreshOne(@RequestParam String kind, @RequestParam String id) {
        worker.refresh(new RecordId(kind, id));
        toasts.show("pipeline.queued");
        return BACK + "/trail?kind=" + UriUtils.encode(kind, UTF_8) + "&id=" + UriUtils.encode(id, UTF_8);
    }

    @PostMapping("/paused")
    @Needs(Permission.OPERATE)
    String setPaused(@RequestParam String lane, @RequestParam boolean paused) {
        worker.tell(pipeline -> pipeline.setPaused(lane, paused));
        return BACK;
    }

    @PostMapping("/refresh")
    @Needs(Permission.OPERATE)
    String refresh(@RequestParam String kind, @RequestParam boolean fromAtoms) {
        String one = kind.isEmpty() ? null : kind;
        return start(pipeline -> fromAtoms ? pipeline.rebuild(one) : pipeline.refresh(one));
    }

    @PostMapping("/replay")
    @Needs(Permission.OPERATE)
    String replay(@RequestParam int minutes) {
        if (minutes < 1) throw texts.invalid("minutes", "pipeline.replay.invalid");
        return start(pipeline -> pipeline.replay(clock.millis() - TimeUnit.MINUTES.toMillis(minutes)));
    }

    @PostMapping("/cancel")
    @Needs(Permission.OPERATE)
    String cancel(@RequestParam String job) {
        worker.tell(pipeline -> pipeline.cancel(job));
        return BACK;
    }

    @PostMapping("/failures/replay")
    @Needs(Permission.OPERATE)
    String replayFailures() {
        return start(Pipeline::replayFailures);
    }

    @PostMapping("/failures/discard")
    @Needs(Permission.OPERATE)
    String discardFailures() {
        worker.tell(Pipeline::discardFailures);
        return BACK;
    }

    @PostMapping("/deletions")
    @Needs(Permission.OPERATE)
    String decideDeletions(@RequestParam String source, @RequestParam boolean allow) {
        return start(pipeline -> pipeline.decideDeletions(source, allow));
    }

    private String start(Function<Pipeline, Pipeline.Job> job) {
        worker.ask(job);
        toasts.show("pipeline.queued");
        return BACK;
    }
}
