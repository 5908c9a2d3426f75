package dev.vitrine.model.page;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where each site begins, and so which one a request belongs to. */
public final class SiteMap {
    public record Root(String name, PageUrl url) {
        /** {@code /zh} covers {@code /zh/sale}, and not {@code /zhou}. */
        private boolean covers(String path) {
            String prefix = url.prefix();
            return prefix.length() == 1
                    || (path.startsWith(prefix)
                            && (path.length() == prefix.length() || path.charAt(prefix.length()) == '/'));
        }
    }

    private final List<Root> roots;

    /** A host's own sites win over those for every host, and then the longer prefix. */
    public SiteMap(Collection<Root> roots) {
        this.roots = roots.stream()
                .sorted(Comparator.comparing((Root root) -> root.url().host().isEmpty())
                        .thenComparingInt(root -> -root.url().prefix().length())
                        .thenComparing(Root::name))
                .toList();
    }

    public List<Root> roots() {
        return roots;
    }

    /** Only the sites that can answer on this host. */
    SiteMap on(String host) {
        return new SiteMap(roots.stream().filter(root -> root.url().isOn(host)).toList());
    }

    /** The name of the site that a normal host and path belong to. */
    public @Nullable String at(String host, String path) {
        int index = indexAt(host, path);
        return index < roots.size() ? roots.get(index).name() : null;
    }

    /** Among {@link #roots}; one past the last for none. */
    int indexAt(String host, String path) {
        int index = 0;
        while (index < roots.size()
                && !(roots.get(index).url().isOn(host) && roots.get(index).covers(path))) index++;
        return index;
    }
}
