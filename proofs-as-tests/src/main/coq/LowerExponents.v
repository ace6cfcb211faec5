(* Lemmas 14 and 9 in (r,C)-smooth spaces with 1 < r <= 2, from Lemma 10 and three uses of Freedman. *)
From Tailbound Require Export Reduction ClippedSums.

Lemma pw_le_Rpower x e : pw x e <= Rpower x e.
Proof. unfold pw. destruct (Rlt_dec 0 x); sign. Qed.

Lemma root_factor c w r : 1 <= r -> 1 <= c -> 0 <= w -> pw (c * w) (1 / r) <= c * pw w (1 / r).
Proof.
  intros. rewrite pw_mult by lra. apply Rmult_le_compat_r; [sign|]. rewrite pw_pos, <- (Rpower_1 c) at 1 by lra.
  rewrite Rpower_1 at 1 by lra. rewrite <- (Rpower_1 c) at 2 by lra. apply Rle_Rpower; [easy|apply div_le; lra].
Qed.

Lemma root_of_two_terms c w d b r : 1 <= r -> 1 <= c -> 1 <= d -> 0 <= w -> 0 <= b ->
  pw (c * w + d * pw b r) (1 / r) <= c * pw w (1 / r) + d * b.
Proof.
  intros. eapply Rle_trans; [apply root_subadditive; sign|]. rewrite <- (root_pw b r) at 2 by lra.
  apply Rplus_le_compat; apply root_factor; sign.
Qed.

Lemma log_3_level delta : 0 < delta < 1 -> 1 <= ln (3 / delta) /\ 1 <= sqrt (ln (3 / delta)) <= ln (3 / delta).
Proof.
  intros. assert (1 <= ln (3 / delta)).
  { rewrite <- (ln_exp 1). apply ln_le; [sign|]. apply Rle_trans with 3; [apply exp_le_3|apply le_div; lra]. }
  repeat split; [easy|rewrite <- sqrt_1; now apply sqrt_le_1_alt|apply sqrt_le_of_sq; nra].
Qed.

Lemma deviation_le v s l : 0 <= s -> 0 <= l -> v <= s ^ 2 -> sqrt (2 * v * l) <= 3 / 2 * s * sqrt l.
Proof.
  intros Hs Hl H. apply sqrt_le_of_sq; [sign|]. rewrite Rpow_mult_distr, sqrt_sq by easy.
  times l H. assert (0 <= l * s ^ 2) by sign. lra.
Qed.

Section Tails.
Context {Z : Type} (P : tree Z) (T : nat).
Context {V : Normed}.
Variables (Y : list Z -> Z -> V) (b r C : R).
Hypotheses (HV : smooth V r C) (Hr : 1 < r <= 2) (b0 : 0 < b).
Hypothesis centred : forall h, (length h < T)%nat -> has_mean (P h) (Y h) origin.
Hypothesis bounded : forall h z, (length h < T)%nat -> ‖Y h z‖ <= b.

(* v_t bounds the variance in each direction, and w_t the r-th moment of the norm. *)
Lemma reduced_tail (v w : nat -> R) theta l : 0 < theta -> 0 < l -> (forall t, 0 <= v t) -> (forall t, 0 <= w t) ->
  (forall h D, (length h < T)%nat -> functional D -> below (P h) (fun z => D (Y h z) ^ 2) (v (next h))) ->
  (forall h, (length h < T)%nat -> below (P h) (fun z => pw (‖Y h z‖) r) (w (next h))) ->
  likely P T (3 * exp (- l)) (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ <=
    bernstein b (sum v T) l + pw (C * ((1 + theta) * sum w T + (1 / 3 + 1 / (2 * theta)) * pw b r * l)) (1 / r)).
Proof.
  intros Ht Hl v0 w0 Var Mom. destruct HV as [N HN]. pose proof (smooth_constant _ _ _ HN).
  set (A := fix A h := match h with [] => 0 | z :: k => A k + reduce N sign_of (A k) (vtotal Y k) (Y k z) end).
  set (D h := reduce N sign_of (A h) (vtotal Y h)).
  assert (HD : forall h, functional (D h)) by (intros; now apply (reduction_contracts N r C)).
  assert (Sum : forall h, total (fun k z => D k (Y k z)) h = A h) by (induction h; simpl; [|rewrite IHh]; easy).
  assert (Path : forall h, ‖vtotal Y h‖ <= Rabs (A h) + pw (C * total (fun k z => pw (‖Y k z‖) r) h) (1 / r)).
  { induction h; simpl; [rewrite norm_origin; sign|]. apply reduction_step; auto; [lra|]. apply total_nonneg. intros. sign. }
  assert (Side : forall e, e = 1 \/ e = -1 -> likely P T (exp (- l))
    (fun h => forall t, (t <= T)%nat -> total (fun k z => e * D k (Y k z)) (past t h) <= bernstein b (sum v T) l)).
  { intros e He. apply freedman_exponent; try sign.
    - intros h Hh. apply (below_relax _ (mean_linear _ e (centred h Hh) (HD h))). rewrite linear_origin by apply HD. lra.
    - intros h z Hh. pose proof (proj2 (HD h) (Y h z)) as B. apply abs_le in B. specialize (bounded h z Hh). destruct He as [-> | ->]; lra.
    - apply budget_by_times. intros h Hh. apply (below_under _ (Var h _ Hh (HD h))). intros. destruct He as [-> | ->]; lra. }
  pose proof (nonnegative_sum P T (fun k z => pw (‖Y k z‖) r) w (pw b r) theta l (pw_gt _ _ b0) Ht w0) as Size.
  eapply likely_imp; [eapply likely_level; [apply likely_and; [apply likely_and; [apply (Side 1)|apply (Side (-1))]|apply Size]|]|]; auto; try lra.
  - intros. split; [sign|apply pw_le; auto; lra].
  - cbv beta. intros h _ [[Up Down] Small] t Hle. specialize (Up t Hle). specialize (Down t Hle).
    rewrite total_scale, Sum in Up, Down. eapply Rle_trans; [apply Path|]. apply Rplus_le_compat; [apply abs_le; lra|].
    apply pw_le; [sign|]. apply Rmult_le_compat_l; [lra|auto].
Qed.

Variable sigma : nat -> R.
Hypothesis sigma0 : forall t, 0 <= sigma t.
Hypothesis variance : forall h, (length h < T)%nat -> below (P h) (fun z => ‖Y h z‖ ^ 2) (sigma (next h) ^ 2).

Let v := sum (fun t => sigma t ^ 2) T.
Let w := sum (fun t => pw (sigma t) r) T.

(* Lemma 14, with the sums taken to T whatever the time t. *)
Theorem lemma_14_sharp delta : 0 < delta < 1 ->
  likely P T (3 * delta) (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ <= lemma14_sharp_bound b v w r C delta).
Proof.
  intros Hd. pose proof (log_level_pos 1 delta Hd) as Hl. pose proof (smooth_ge_1 HV).
  (* Jensen's tangent needs a positive bound, so each moment gets a share e of the slack in the constant 4/3. *)
  pose proof (pos_INR T). set (e := Rpower b r * ln (1 / delta) / (4 * (INR T + 1))). assert (He : 0 < e) by (unfold e; sign).
  assert (Pos : forall t, 0 < e + pw (sigma t) r) by (intros; sign).
  eapply likely_imp; [eapply likely_level;
    [apply (reduced_tail (fun t => sigma t ^ 2) (fun t => e + pw (sigma t) r) 1 (ln (1 / delta)))|rewrite exp_level; lra]|]; try (intros; sign).
  - intros h D Hh HD. apply (below_under _ (variance h Hh)). intros. now apply functional_sq.
  - intros h Hh. set (s := pw (e + pw (sigma (next h)) r) (1 / r)). assert (0 < s) by now apply pw_gt.
    assert (E : pw s r = e + pw (sigma (next h)) r) by (apply pw_root; sign). rewrite <- E, pw_pos by easy.
    apply (lower_moment _ r 2); [lra..|]. apply (below_le (variance h Hh)); [intros; rewrite pw_2; sign|].
    rewrite <- pw_pos, pw_2 by lra. apply pow_incr. split; [easy|]. apply (le_of_pw _ _ r); auto; lra.
  - cbv beta. intros h _ Small t Ht. eapply Rle_trans; [now apply Small|]. apply Rplus_le_compat_l.
    eapply Rle_trans; [|apply pw_le_Rpower]. apply pw_le; [sign|]. rewrite sum_plus, sum_const. fold w. rewrite pw_pos by easy.
    assert (Share : 4 * INR T * e <= Rpower b r * ln (1 / delta)).
    { apply Rle_trans with (4 * (INR T + 1) * e); [lra|right; unfold e; field; lra]. }
    times C Share. lra.
Qed.

Theorem lemma_14_first delta : 0 < delta < 1 ->
  likely P T (3 * delta) (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ <= lemma14_first_bound b v w r C delta).
Proof.
  intros Hd. pose proof (log_level_pos 1 delta Hd) as Hl. pose proof (smooth_ge_1 HV).
  eapply likely_imp; [now apply lemma_14_sharp|]. intros h _ Small t Ht. eapply Rle_trans; [now apply Small|].
  assert (0 < C * Rpower b r * ln (1 / delta)) by sign. assert (0 <= C * w) by (unfold w; sign).
  apply Rplus_le_compat; [unfold bernstein; nra|]. apply Rle_Rpower_l; sign.
Qed.

Theorem lemma_14 delta : 0 < delta < 1 ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ <= lemma14_bound b w r C delta).
Proof.
  intros Hd. destruct (log_3_level delta Hd) as (Hl & Hs & _). pose proof (smooth_ge_1 HV) as HC.
  eapply likely_imp; [eapply likely_level; [apply (lemma_14_sharp (delta / 3))|]; lra|].
  intros h _ Small t Ht. eapply Rle_trans; [now apply Small|]. unfold lemma14_sharp_bound, lemma14_bound, bernstein.
  replace (1 / (delta / 3)) with (3 / delta) by (field; lra). set (l := ln _) in *. assert (0 <= w) by (unfold w; sign).
  assert (Var : v <= pw (C * w) (1 / r) ^ 2).
  { pose proof (power_sums sigma T r 2 ltac:(lra)) as S.
    rewrite (sum_ext _ (fun t => sigma t ^ 2)), pw_half in S by (intros; first [sign|now apply pw_2]).
    fold v w in S. rewrite <- (sqrt_sq v) by (unfold v; sign). apply pow_incr. split; [sign|].
    eapply Rle_trans; [exact S|]. apply pw_le; [sign|nra]. }
  apply (deviation_le _ _ l) in Var; [|sign..].
  pose proof (root_of_two_terms 2 (C * w) (4 / 3 * C * l) b r ltac:(lra) ltac:(lra) ltac:(nra) ltac:(sign) ltac:(lra)) as Root.
  assert (0 < C * Rpower b r * l) by sign. assert (0 <= C * w) by sign.
  rewrite <- (pw_pos (_ + _)), <- (pw_pos b) by lra. replace (2 * C * w + _) with (2 * (C * w) + 4 / 3 * C * l * pw b r) by ring.
  pose proof (pw_le_Rpower (C * w) (1 / r)) as Top. times (sqrt l) Top. times (pw (C * w) (1 / r)) Hs. times (b * l) HC.
  assert (0 <= b * l) by sign. assert (0 <= pw (C * w) (1 / r) * sqrt l) by sign. lra.
Qed.

End Tails.

Section Lemma9.
Context {Z : Type} {V : Normed} (P : tree Z).
Variables (T : nat) (X : list Z -> Z -> V) (mu nu : list Z -> V) (b G : nat -> R) (B tau p r C delta : R).
Hypotheses (HX : heavy_terms P T X mu nu G tau p) (Weights : forall t, (1 <= t <= T)%nat -> Rabs (b t) <= B).
Hypotheses (HV : smooth V r C) (HB : 0 < B) (Hr : 1 < r <= 2) (Hd : 0 < delta < 1).

Let bounded_with (m : nat -> R) := likely P T delta (fun h => ‖clipped_sum X mu b tau h‖ <=
  lemma9_bound B (first_moments T b G p) (sum (fun t => pw (Rabs (b t)) r * m t) T) tau p r C delta).

(* The paper's proof centres inside the norm for free. Here that is free only under a linear functional,
   and costs 2^r elsewhere. The printed constants 10 and 4 have room for it. *)
Lemma clipped_tail m : (forall t, 0 <= m t) ->
  (forall h, (length h < T)%nat -> below (P h) (fun z => pw (‖clip tau (X h z)‖) r) (Rpower tau (r - p) * m (next h))) ->
  bounded_with m.
Proof.
  intros m0 Clipped. destruct (log_3_level delta Hd) as (Hl & Hs & Hs'). pose proof (smooth_ge_1 HV) as HC.
  pose proof HX as [_ Centre _ Ht Hp]. pose proof (smooth_norming HV) as Norming.
  set (w t := Rpower tau (r - p) * (pw (Rabs (b t)) r * m t)). set (U h z := b (next h) ⊙ (clip tau (X h z) ⊖ origin)).
  assert (Size : forall h z, ‖U h z‖ = Rabs (b (next h)) * ‖clip tau (X h z)‖).
  { intros. rewrite <- norm_scale. f_equal. unfold U. vector. }
  assert (Split : forall h z, b (next h) ⊙ (clip tau (X h z) ⊖ nu h) = U h z ⊖ b (next h) ⊙ (nu h ⊖ origin)) by (intros; unfold U; vector).
  pose proof (fun h Hh => mean_affine (b (next h)) origin (Centre h Hh)) as Mean.
  assert (Mom : forall h, (length h < T)%nat -> below (P h) (fun z => pw (‖U h z‖) r) (w (next h))).
  { intros h Hh. apply (below_affine 0 (pw (Rabs (b (next h))) r) (Clipped h Hh)); [sign| |unfold w; lra].
    intros. rewrite Size, pw_mult; sign. }
  eapply likely_imp; [eapply likely_level;
    [apply (reduced_tail P T (fun h z => b (next h) ⊙ (clip tau (X h z) ⊖ nu h)) (B * (tau + tau)) r C HV) with
    (v := fun t => pw (B * tau) (2 - r) * w t) (w := fun t => pw 2 r * w t) (theta := 1 / 4) (l := ln (3 / delta))
    |rewrite exp_level; lra]|]; try (intros t; specialize (m0 t); unfold w; sign); try sign.
  - intros. now apply mean_centred, Centre.
  - intros. now apply (fluctuation_bounded P T X mu nu b G B tau p).
  - intros h D Hh HD. eapply below_under; [apply (centred_variance (U h) _ D _ (Mean h Hh) HD)|intros; rewrite Split; apply Rle_refl].
    eapply below_under; [apply below_scale, (Mom h Hh); sign|]. intros z.
    rewrite <- pw_2, Rmult_comm by sign. apply pw_bounded; [easy|].
    rewrite Size. apply Rmult_le_compat; [sign..|apply Weights; unfold next; lia|now apply clip_le].
  - intros h Hh. apply (below_under _ (centring_any_norm _ (U h) _ r _ Norming ltac:(lra) (Mean h Hh) (Mom h Hh))).
    intros. rewrite Split. lra.
  - cbv beta. intros h Hh Small. specialize (Small T (le_n T)). rewrite past_all, !sum_scale in Small by lia.
    pose proof (bias_split P T X mu nu b G tau p HX h Norming Hh) as Bias. unfold clipped_sum at 2 in Bias.
    pose proof (bias_le_printed T b G tau p ltac:(lra)).
    unfold lemma9_bound. rewrite (Rmult_comm (sum _ _)), <- sum_scale. fold w.
    set (W := sum w T) in *. assert (W0 : 0 <= W) by (apply sum_nonneg; intros t _; specialize (m0 t); unfold w; sign). set (l := ln _) in *.
    set (s := pw (C * W) (1 / r)). assert (0 <= s) by apply pw_nonneg. assert (0 < B * tau) by sign.
    assert (Var : pw (B * tau) (2 - r) * W <= (B * tau + s) ^ 2).
    { rewrite <- pw_2 by lra. replace 2 with (2 - r + r) at 2 by ring. rewrite pw_plus. apply Rmult_le_compat; [sign..|apply pw_le; lra|].
      apply Rle_trans with (pw s r); [unfold s; rewrite pw_root by sign; nra|apply pw_le; lra]. }
    apply (deviation_le _ _ l) in Var; [|sign..].
    pose proof (root_of_two_terms (5 / 4) (pw 2 r * (C * W)) (7 / 3 * C * l) (B * (tau + tau)) r
      ltac:(lra) ltac:(lra) ltac:(nra) ltac:(sign) ltac:(lra)) as Root.
    rewrite (pw_mult (pw 2 r)), root_pw in Root by sign. fold s in Root.
    replace (5 / 4 * _ + _) with (C * ((1 + 1 / 4) * (pw 2 r * W) + (1 / 3 + 1 / (2 * (1 / 4))) * pw (B * (tau + tau)) r * l)) in Root by field.
    pose proof (pw_le_Rpower (C * W) (1 / r)) as Top. fold s in Top. times (sqrt l) Top.
    times s Hs. times (B * tau) Hs'. times (B * tau * l) HC. assert (0 <= B * tau * l) by sign. unfold bernstein in Small. lra.
Qed.

(* Lemma 9 as printed needs r >= p. *)
Theorem lemma_9 : p <= r -> bounded_with (fun t => Rpower (G t) p).
Proof.
  intros. pose proof HX as [_ _ Moment Ht Hp]. apply clipped_tail; [intros; sign|]. intros h Hh. apply clip_moment; auto. lra.
Qed.

(* Below p, the sum under the root becomes that of |b_t|^r G_t^r. *)
Theorem lemma_9_low_exponent : r <= p -> (forall t, 0 < G t) -> bounded_with (fun t => Rpower (G t) r / Rpower tau (r - p)).
Proof.
  intros. pose proof HX as [_ _ Moment Ht Hp]. apply clipped_tail; [intros; sign|]. intros h Hh.
  replace (Rpower tau _ * _) with (Rpower (G (next h)) r) by (field; sign). apply (lower_moment _ r p); [lra|easy|].
  apply (below_under _ (Moment h Hh)). intros. apply pw_le; [lra|now apply clip_le].
Qed.

End Lemma9.
