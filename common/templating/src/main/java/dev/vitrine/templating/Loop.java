package dev.vitrine.templating;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code th:each}. A map gives its entries, null nothing, and any other single value one turn. */
final class Loop implements Op {
    /** The status variable. */
    static final class Status {
        final int size;
        int index = -1;

        @Nullable
        Object current;

        private Status(int size) {
            this.size = size;
        }

        @Nullable
        Object property(String name) {
            return switch (name) {
                case "index" -> index;
                case "count" -> index + 1;
                case "size" -> size;
                case "current" -> current;
                case "first" -> index == 0;
                case "last" -> index == size - 1;
                case "odd" -> index % 2 == 0;
                case "even" -> index % 2 == 1;
                default -> throw new Fault("a loop's status has no property '" + name + "'");
            };
        }

        @Override
        public String toString() {
            return "{index = " + index + ", count = " + (index + 1) + ", size = " + size + ", current = " + current
                    + "}";
        }
    }

    private final Expr items;
    private final int itemSlot;
    private final int statusSlot;
    private final byte[] separator;
    private final Block body;

    Loop(Expr items, int itemSlot, int statusSlot, String separator, Block body) {
        this.items = items;
        this.itemSlot = itemSlot;
        this.statusSlot = statusSlot;
        this.separator = separator.getBytes(UTF_8);
        this.body = body;
    }

    @Override
    public void run(Frame frame) {
        Collection<?> all = switch (items.evaluate(frame)) {
            case null -> List.of();
            case List<?> list -> list;
            case Map<?, ?> map -> map.entrySet();
            case Object single -> List.of(single);
        };
        var status = new Status(all.size());
        frame.charge((long) status.size * (separator.length >> 6));
        frame.bind(itemSlot, null);
        frame.bind(statusSlot, status);
        for (Object item : all) {
            if (++status.index > 0) frame.out.write(separator);
            status.current = item;
            frame.slots[itemSlot] = item;
            body.run(frame);
        }
        frame.unbind(statusSlot);
        frame.unbind(itemSlot);
    }
}
