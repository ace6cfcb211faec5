(* Weighted sums of clipped heavy-tailed vectors: Lemma 8, and a sharper Lemma 9 for (2,C)-smooth spaces.
   The moment bounds are conditional on the past, and the weights b_t enter through |b_t|. *)
From Tailbound Require Export Pinelis Clip.

Section ClippedSums.
Context {Z : Type} {V : Normed} (P : tree Z).
Variables (T : nat) (X : list Z -> Z -> V) (b G : nat -> R) (B tau p : R).

(* The sum of b_t (clip X_t - E[X_t | past]). *)
Definition clipped_sum : list Z -> V := vtotal (fun h z => b (next h) ⊙ (clip tau (X h z) ⊖ vmean (P h) (X h))).

Definition first_moments := sum (fun t => Rabs (b t) * Rpower (G t) p) T.
Definition second_moments := sum (fun t => b t ^ 2 * Rpower (G t) p) T.

Definition clipped_mean h : V := vmean (P h) (fun z => clip tau (X h z)).
Definition fluctuation h z : V := b (next h) ⊙ (clip tau (X h z) ⊖ clipped_mean h).

Lemma fluctuation_centred h : vmean (P h) (fluctuation h) = origin.
Proof. unfold fluctuation. rewrite vmean_scale, vmean_sub, vmean_const. unfold clipped_mean. vector. Qed.

Hypothesis moments : forall h, (length h < T)%nat -> mean (P h) (fun z => pw (‖X h z‖) p) <= Rpower (G (next h)) p.
Hypothesis weights : forall t, (1 <= t <= T)%nat -> Rabs (b t) <= B.
Hypotheses (B0 : 0 < B) (tau0 : 0 < tau) (Hp : 1 < p <= 2).

Lemma clipped_mean_le h : ‖clipped_mean h‖ <= tau.
Proof. apply vmean_bounded. intros. now apply clip_le. Qed.

Lemma fluctuation_bounded c h z : (length h < T)%nat -> ‖clipped_mean h‖ <= c -> ‖fluctuation h z‖ <= B * (tau + c).
Proof.
  intros Hh Hc. unfold fluctuation. rewrite norm_scale. apply Rmult_le_compat; [sign..|apply weights; unfold next; lia|].
  eapply Rle_trans; [apply norm_sub|]. pose proof (clip_le tau (X h z) tau0). lra.
Qed.

Lemma bias_split h : length h = T ->
  ‖clipped_sum h‖ <= bias_constant p * first_moments / Rpower tau (p - 1) + ‖vtotal fluctuation h‖.
Proof.
  intros Hh. set (bias k (_ : Z) := b (next k) ⊙ (clipped_mean k ⊖ vmean (P k) (X k))).
  eapply Rle_trans; [apply (norm_split (vtotal bias h) (vtotal fluctuation h))|apply Rplus_le_compat_r].
  - unfold clipped_sum. clear Hh. induction h as [|z h IH]; cbn [vtotal]; [vector|].
    rewrite IH. unfold bias at 3, fluctuation at 3. vector.
  - eapply Rle_trans; [apply vtotal_norm|].
    replace (_ / _) with (bias_constant p / Rpower tau (p - 1) * first_moments) by (field; sign).
    unfold first_moments. rewrite <- sum_scale, <- Hh. apply total_le_sum. intros k z Hk. unfold bias, clipped_mean.
    rewrite norm_scale. pose proof (clip_bias (P k) (X k) tau p ltac:(lra) tau0) as A. times (Rabs (b (next k))) A.
    pose proof (moments k ltac:(lia)) as M. times (Rabs (b (next k)) * (bias_constant p / Rpower tau (p - 1))) M. lra.
Qed.

(* c bounds the clipped means. It can always be tau; the algorithms have the much smaller G. *)
Lemma clipped_concentration C c delta : smooth V 2 C -> 0 <= c -> 0 < delta < 1 ->
  (forall h, (length h < T)%nat -> ‖clipped_mean h‖ <= c) ->
  likely P T delta (fun h => ‖clipped_sum h‖ <= bias_constant p * first_moments / Rpower tau (p - 1)
    + pinelis_bound (B * (tau + c)) (kappa C * (second_moments * Rpower tau (2 - p))) C delta).
Proof.
  intros HV Hc Hd Means. pose proof (kappa_range C (smooth_ge_1 HV)) as HK. eapply likely_imp.
  - apply (pinelis P T fluctuation (B * (tau + c)) (kappa C * (second_moments * Rpower tau (2 - p))) C HV);
      [split|sign|unfold second_moments; sign|lra].
    + intros. apply fluctuation_centred.
    + intros. apply fluctuation_bounded; auto.
    + intros h Hh. rewrite (Rmult_comm second_moments), <- Rmult_assoc. unfold second_moments.
      rewrite <- sum_scale, <- Hh. apply total_le_sum. intros k _ Hk.
      rewrite (mean_ext _ _ (fun z => b (next k) ^ 2 * ‖clip tau (X k z) ⊖ clipped_mean k‖ ^ 2)), mean_scale
        by (intros; unfold fluctuation; now rewrite norm_scale, Rpow_mult_distr, pow2_abs).
      pose proof (centring (P k) (fun z => clip tau (X k z)) C HV) as A. times (b (next k) ^ 2) A.
      pose proof (clip_variance (P k) (X k) tau p ltac:(lra) tau0) as A'. times (b (next k) ^ 2 * kappa C) A'.
      pose proof (moments k ltac:(lia)) as M. times (b (next k) ^ 2 * kappa C * Rpower tau (2 - p)) M.
      unfold clipped_mean. lra.
  - intros h Hh Small. specialize (Small T (le_n T)). rewrite past_all in Small by lia.
    pose proof (bias_split h Hh). lra.
Qed.

Theorem lemma_9_sharp C delta : smooth V 2 C -> 0 < delta < 1 ->
  likely P T delta (fun h => ‖clipped_sum h‖ <= lemma9_sharp_bound B first_moments second_moments tau p C delta).
Proof.
  intros HV Hd. unfold lemma9_sharp_bound. replace (2 * B * tau) with (B * (tau + tau)) by ring.
  apply clipped_concentration; auto using clipped_mean_le; lra.
Qed.

Lemma bias_le_printed : bias_constant p * first_moments / Rpower tau (p - 1) <= first_moments / Rpower tau (p - 1).
Proof.
  pose proof (bias_constant_le_1 p ltac:(lra)) as H. assert (0 <= first_moments) by (unfold first_moments; sign).
  times (first_moments / Rpower tau (p - 1)) H. lra.
Qed.
End ClippedSums.

Lemma log_levels c delta : 1 <= c -> 0 < delta < 1 -> 0 < ln (2 * c / delta) <= ln (3 * c / delta).
Proof.
  intros. split; [apply log_level_pos; lra|]. apply ln_le; [sign|]. apply Rmult_le_compat_r; sign.
Qed.

(* Lemma 8 with its printed constants 4 and 2. The paper's own proof reaches only 6 and 3. *)
Theorem lemma_8 {Z} {H : Hilbert} (P : tree Z) T (X : list Z -> Z -> H) b G B tau p delta :
  (forall h, (length h < T)%nat -> mean (P h) (fun z => pw (‖X h z‖) p) <= Rpower (G (next h)) p) ->
  (forall t, (1 <= t <= T)%nat -> Rabs (b t) <= B) -> 0 < B -> 0 < tau -> 1 < p <= 2 -> 0 < delta < 1 ->
  likely P T delta (fun h =>
    ‖clipped_sum P X b tau h‖ <= lemma8_bound B (first_moments T b G p) (second_moments T b G p) tau p delta).
Proof.
  intros Moments Weights HB Ht Hp Hd.
  eapply likely_imp; [apply (lemma_9_sharp P T X b G B tau p Moments Weights HB Ht Hp 1 delta (hilbert_smooth H) Hd)|].
  intros h _ Small. eapply Rle_trans; [exact Small|].
  unfold lemma9_sharp_bound, lemma8_bound, pinelis_bound, bernstein, kappa. rewrite Rmin_left by lra.
  pose proof (bias_le_printed T b G tau p Hp). pose proof (log_levels 1 delta ltac:(lra) Hd) as Hl. rewrite !Rmult_1_r in Hl.
  set (v := second_moments _ _ _ _ * _). assert (0 <= v) by (unfold v, second_moments; sign).
  assert (sqrt (2 * (1 * (1 * v)) * ln (2 / delta)) <= 2 * sqrt (ln (3 / delta) * v)).
  { apply sqrt_le_of_sq; [sign|]. rewrite Rpow_mult_distr, sqrt_sq by sign. nra. }
  assert (0 < B * tau) by sign. assert (2 * B * tau * ln (2 / delta) / 3 <= 4 * B * tau * ln (3 / delta)) by nra. lra.
Qed.
