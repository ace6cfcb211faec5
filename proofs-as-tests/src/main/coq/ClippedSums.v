(* Weighted sums of clipped heavy-tailed vectors: Lemma 8, and a sharper Lemma 9 for (2,C)-smooth spaces.
   The moment bounds are conditional on the past, and the weights b_t enter through |b_t|. *)
From Tailbound Require Export Pinelis Clip.

(* Given the past, X_t has the mean mu and a p-th moment of at most G_t^p, and its clip has the mean nu.
   The last asks nothing of a measurable X_t in a complete space, as the clip is bounded. *)
Record heavy_terms {Z} {V : Normed} (P : tree Z) T (X : list Z -> Z -> V) (mu nu : list Z -> V) (G : nat -> R) tau p : Prop := {
  terms_mean h : (length h < T)%nat -> has_mean (P h) (X h) (mu h);
  terms_clipped h : (length h < T)%nat -> has_mean (P h) (fun z => clip tau (X h z)) (nu h);
  terms_moment h : (length h < T)%nat -> below (P h) (fun z => pw (‖X h z‖) p) (Rpower (G (next h)) p);
  terms_tau : 0 < tau;
  terms_p : 1 < p <= 2 }.

(* The sum of b_t (clip X_t - mu_t). *)
Definition clipped_sum {Z} {V : Normed} (X : list Z -> Z -> V) (mu : list Z -> V) (b : nat -> R) tau : list Z -> V :=
  vtotal (fun h z => b (next h) ⊙ (clip tau (X h z) ⊖ mu h)).

Definition first_moments T (b G : nat -> R) p := sum (fun t => Rabs (b t) * Rpower (G t) p) T.
Definition second_moments T (b G : nat -> R) p := sum (fun t => b t ^ 2 * Rpower (G t) p) T.

Section ClippedSums.
Context {Z : Type} {V : Normed} (P : tree Z).
Variables (T : nat) (X : list Z -> Z -> V) (mu nu : list Z -> V) (b G : nat -> R) (B tau p : R).
Hypotheses (HX : heavy_terms P T X mu nu G tau p) (weights : forall t, (1 <= t <= T)%nat -> Rabs (b t) <= B).

Lemma fluctuation_bounded h z : norming V -> (length h < T)%nat -> ‖b (next h) ⊙ (clip tau (X h z) ⊖ nu h)‖ <= B * (tau + tau).
Proof.
  intros HV Hh. destruct HX as [_ Clipped _ Ht _]. rewrite norm_scale. apply Rmult_le_compat; [sign..|apply weights; unfold next; lia|].
  eapply Rle_trans; [apply norm_sub|]. apply Rplus_le_compat; [now apply clip_le|].
  apply (mean_norm _ _ _ HV (Clipped h Hh)), below_sure. intros. now apply clip_le.
Qed.

Lemma bias_split h : norming V -> length h = T ->
  ‖clipped_sum X mu b tau h‖ <= bias_constant p * first_moments T b G p / Rpower tau (p - 1) + ‖clipped_sum X nu b tau h‖.
Proof.
  intros HV Hh. destruct HX as [Mean Clipped Moment Ht Hp]. set (bias k (_ : Z) := b (next k) ⊙ (nu k ⊖ mu k)).
  eapply Rle_trans; [apply (norm_split (vtotal bias h) (clipped_sum X nu b tau h))|apply Rplus_le_compat_r].
  - unfold clipped_sum. clear Hh. induction h as [|z h IH]; cbn [vtotal]; [vector|]. rewrite IH. unfold bias at 3. vector.
  - eapply Rle_trans; [apply vtotal_norm|].
    replace (_ / _) with (bias_constant p / Rpower tau (p - 1) * first_moments T b G p) by (field; sign).
    unfold first_moments. rewrite <- sum_scale, <- Hh. apply total_le_sum. intros k z Hk. rewrite Hh in Hk. unfold bias.
    pose proof (clip_bias _ _ _ _ tau p _ HV (proj1 Hp) Ht (Mean k Hk) (Clipped k Hk) (Moment k Hk)) as A.
    rewrite norm_scale. times (Rabs (b (next k))) A. lra.
Qed.

Theorem lemma_9_sharp C delta : smooth V 2 C -> 0 < B -> 0 < delta < 1 -> likely P T delta (fun h =>
  ‖clipped_sum X mu b tau h‖ <= lemma9_sharp_bound B (first_moments T b G p) (second_moments T b G p) tau p C delta).
Proof.
  intros HV B0 Hd. pose proof HX as [_ Clipped Moment Ht Hp]. pose proof (kappa_range C (smooth_ge_1 HV)) as HK. eapply likely_imp.
  - apply (pinelis P T (fun h z => b (next h) ⊙ (clip tau (X h z) ⊖ nu h)) (B * (tau + tau))
      (kappa C * (second_moments T b G p * Rpower tau (2 - p))) C HV); [split|sign|unfold second_moments; sign|lra].
    + intros. now apply mean_centred, Clipped.
    + intros. now apply (fluctuation_bounded _ _ (smooth_norming HV)).
    + rewrite (Rmult_comm (second_moments _ _ _ _)), <- Rmult_assoc. unfold second_moments. rewrite <- sum_scale.
      apply budget_by_times. intros h Hh.
      apply (below_affine 0 (b (next h) ^ 2) (clip_variance _ _ _ tau p C _ HV ltac:(lra) Ht (Clipped h Hh) (Moment h Hh))); [sign| |lra].
      intros. rewrite norm_scale, Rpow_mult_distr, pow2_abs. lra.
  - intros h Hh Small. specialize (Small T (le_n T)). rewrite past_all in Small by lia.
    eapply Rle_trans; [apply (bias_split h (smooth_norming HV) Hh)|]. apply Rplus_le_compat_l.
    now replace (2 * B * tau) with (B * (tau + tau)) by ring.
Qed.
End ClippedSums.

Lemma bias_le_printed T b G tau p : 1 < p ->
  bias_constant p * first_moments T b G p / Rpower tau (p - 1) <= first_moments T b G p / Rpower tau (p - 1).
Proof.
  intros H%bias_constant_le_1. assert (0 <= first_moments T b G p) by (unfold first_moments; sign).
  times (first_moments T b G p / Rpower tau (p - 1)) H. lra.
Qed.

(* Lemma 8 with its printed constants 4 and 2. The paper's own proof reaches only 6 and 3. *)
Theorem lemma_8 {Z} {H : Hilbert} (P : tree Z) T (X : list Z -> Z -> H) mu nu b G B tau p delta :
  heavy_terms P T X mu nu G tau p -> (forall t, (1 <= t <= T)%nat -> Rabs (b t) <= B) -> 0 < B -> 0 < delta < 1 ->
  likely P T delta (fun h =>
    ‖clipped_sum X mu b tau h‖ <= lemma8_bound B (first_moments T b G p) (second_moments T b G p) tau p delta).
Proof.
  intros HX Weights HB Hd. pose proof HX as [_ _ _ Ht Hp].
  eapply likely_imp; [apply (lemma_9_sharp P T X mu nu b G B tau p HX Weights 1 delta (hilbert_smooth H) HB Hd)|].
  intros h _ Small. eapply Rle_trans; [exact Small|].
  unfold lemma9_sharp_bound, lemma8_bound, pinelis_bound, bernstein, kappa. rewrite Rmin_left by lra.
  pose proof (bias_le_printed T b G tau p (proj1 Hp)). pose proof (log_levels 1 delta ltac:(lra) Hd) as Hl. rewrite !Rmult_1_r in Hl.
  set (v := second_moments _ _ _ _ * _). assert (0 <= v) by (unfold v, second_moments; sign).
  assert (sqrt (2 * (1 * (1 * v)) * ln (2 / delta)) <= 2 * sqrt (ln (3 / delta) * v)).
  { apply sqrt_le_of_sq; [sign|]. rewrite Rpow_mult_distr, sqrt_sq by sign. nra. }
  assert (0 < B * tau) by sign. assert (2 * B * tau * ln (2 / delta) / 3 <= 4 * B * tau * ln (3 / delta)) by nra. lra.
Qed.
