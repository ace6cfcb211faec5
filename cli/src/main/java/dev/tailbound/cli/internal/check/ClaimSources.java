package dev.tailbound.cli.internal.check;

import dev.tailbound.catalogue.Catalogue;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimProvider;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** The catalogue's claims, and those that the jars and folders of {@code --claims} provide. */
final class ClaimSources implements AutoCloseable {
  private final List<Path> sources;
  private final URLClassLoader loader;

  ClaimSources(List<Path> sources) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path source : sources) {
      if (!Files.exists(source)) {
        throw BadInput.in(source, "no such jar or folder; check the path, or build it first");
      }
      urls.add(source.toUri().toURL());
    }
    this.sources = sources;
    this.loader = new URLClassLoader(urls.toArray(new URL[0]), Claim.class.getClassLoader());
  }

  /** Returns the claims with these ids, or all. "regret-*" stands for all that start so. */
  List<Claim> matching(List<String> ids) {
    Map<String, Claim> all = all();
    Map<String, Claim> found = new LinkedHashMap<>(ids.isEmpty() ? all : Map.<String, Claim>of());
    for (String wanted : ids) {
      boolean matched = false;
      for (Map.Entry<String, Claim> claim : all.entrySet()) {
        String id = claim.getKey();
        if (wanted.endsWith("*")
            ? id.startsWith(wanted.substring(0, wanted.length() - 1))
            : id.equals(wanted)) {
          found.put(id, claim.getValue());
          matched = true;
        }
      }
      if (!matched) {
        throw new BadInput("there is no claim '" + wanted + "'; see tailbound check --list");
      }
    }
    return new ArrayList<>(found.values());
  }

  private Map<String, Claim> all() {
    List<Claim> claims = new ArrayList<>(Catalogue.claims());
    if (!sources.isEmpty()) {
      claims.addAll(provided());
    }
    Map<String, Claim> byId = new LinkedHashMap<>();
    for (Claim claim : claims) {
      if (byId.put(claim.info().id(), claim) != null) {
        throw new BadInput(
            "two claims have the id " + BadInput.quote(claim.info().id()) + "; rename yours");
      }
    }
    return byId;
  }

  private List<Claim> provided() {
    List<Claim> claims = new ArrayList<>();
    try {
      for (ClaimProvider provider : ServiceLoader.load(ClaimProvider.class, loader)) {
        claims.addAll(List.<Claim>copyOf(provider.claims()));
      }
    } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new BadInput(
          "--claims "
              + sources
              + ": making the claims threw "
              + cause
              + (cause instanceof ClassNotFoundException
                  ? "; add the jar that has this class with another --claims"
                  : ""));
    }
    if (claims.isEmpty()) {
      throw new BadInput(
          "--claims "
              + sources
              + " provides no claim; implement ClaimProvider in a public class, and name it in META-INF/services/"
              + ClaimProvider.class.getName()
              + " inside the jar or folder");
    }
    return claims;
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }
}
