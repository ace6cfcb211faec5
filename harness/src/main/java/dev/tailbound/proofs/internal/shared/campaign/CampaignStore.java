package dev.tailbound.proofs.internal.shared.campaign;

import dev.tailbound.core.internal.common.AtomicFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The finished trials of any number of campaigns, in memory or in a campaign file, which stays
 * locked until the store is closed. Not thread-safe.
 */
public final class CampaignStore implements Closeable {
  /** Another run holds the file's lock. */
  public static final class InUse extends IOException {
    private static final long serialVersionUID = 1;

    InUse(Path file) {
      super(file + " is locked by another run; wait until that ends, or name another file");
    }
  }

  record Entry(Ranges finished, Summary summary) {}

  private final Map<Campaign, Entry> entries = new LinkedHashMap<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private final @Nullable Path file;
  private final @Nullable CampaignLock lock;

  private CampaignStore(@Nullable Path file, @Nullable CampaignLock lock) {
    this.file = file;
    this.lock = lock;
  }

  public static CampaignStore inMemory() {
    return new CampaignStore(null, null);
  }

  /**
   * Locks the file, and reads or creates it.
   *
   * @throws IllegalArgumentException if it holds anything else, which is then left as it is
   * @throws InUse if another run is using it
   */
  public static CampaignStore open(Path file) throws IOException {
    CampaignLock lock = CampaignLock.take(file);
    CampaignStore store = new CampaignStore(file, lock);
    try {
      if (!Files.exists(file) || (Files.isRegularFile(file) && Files.size(file) == 0)) {
        store.save(file);
      } else {
        store.entries.putAll(CampaignFormat.read(file));
      }
    } catch (IOException | RuntimeException e) {
      store.close();
      throw e;
    }
    if (lock.leavesAGap()) {
      store.notes.add("The campaign file could not be locked, so give it to one run at a time.");
    }
    return store;
  }

  /** Returns what a reader should know of the trials that came from the file. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  Entry entry(Campaign campaign) {
    return entries.computeIfAbsent(campaign, unused -> new Entry(new Ranges(), new Summary()));
  }

  /** Takes over the trials that an earlier arithmetic of the lanes stored for this campaign. */
  void inherit(Campaign campaign, Campaign former) {
    Entry stored = entries.get(former);
    if (stored != null && stored.summary().trials() > 0 && !entries.containsKey(campaign)) {
      notes.add(
          "Trials of an earlier version were resumed. Added trials may differ in their last digits"
              + " from those that it would have run.");
      entries.remove(former);
      entries.put(campaign, stored);
    }
  }

  /**
   * Takes over the trials that version 1 stored for this campaign. It recorded neither the data nor
   * the vector width, so where there is data, one trial must come out as it did then.
   *
   * @param rerun runs the trial with the given index alone
   */
  void adopt(Campaign campaign, LongFunction<Summary> rerun) {
    Campaign older = campaign.without(Campaign.DATA, Campaign.VECTOR_BITS, Campaign.LANES);
    Entry stored = entries.get(older);
    if (stored == null || stored.summary().trials() == 0 || entries.containsKey(campaign)) {
      return;
    }
    if (campaign.has(Campaign.DATA)) {
      if (!stored.summary().mayHold(rerun.apply(stored.finished().nextPresent(0)))) {
        notes.add(
            "The campaign file has trials of version 1 that do not repeat on this data. They were kept, but not used.");
        return;
      }
      notes.add(
          "Trials of version 1 were resumed. Their data was not recorded, but one of them was run"
              + " again and agrees.");
    } else {
      notes.add(
          "Trials of version 1 were resumed. Their vector width was not recorded, and today's"
              + " last digits may differ.");
    }
    entries.remove(older);
    entries.put(campaign, stored);
  }

  /** Adds finished trials, and replaces the file in one move. */
  void add(Campaign campaign, long from, long to, Summary summary) {
    Entry entry = entry(campaign);
    entry.finished().add(from, to);
    entry.summary().merge(summary);
    if (file != null) {
      try {
        save(file);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void save(Path to) throws IOException {
    AtomicFile.write(to, out -> CampaignFormat.write(out, entries));
  }

  @Override
  public void close() throws IOException {
    if (lock != null) {
      lock.close();
    }
  }
}
