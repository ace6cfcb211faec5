(* Gradients that are clipped in one norm and measured in another. Only the first needs to be smooth. *)
From Tailbound Require Export Noise DiscountedAverage.

Record second_norm (V : Normed) := {
  gauge : V -> R;
  gauge_add x y : gauge (x ⊕ y) <= gauge x + gauge y;
  gauge_scale a x : gauge (a ⊙ x) = Rabs a * gauge x;
  gauge_definite x : gauge x = 0 -> x = origin }.
Arguments gauge {V}.

(* The same vectors, under the second norm. *)
Definition renormed {V : Normed} (c : second_norm V) : Normed :=
  Build_Normed V origin add scale (gauge c) (add_comm V) (add_assoc V) (add_origin V) (scale_0 V) (scale_1 V)
    (scale_scale V) (scale_add V) (scale_plus V) (gauge_add V c) (gauge_scale V c) (gauge_definite V c).

Definition clip_in {V : Normed} (c : second_norm V) : R -> V -> V := @clip (renormed c).

(* Hölder's inequality. *)
Lemma mixed_moment {Z} (m : law Z) f g p G S : 1 < p -> 0 < G -> 0 < S -> (forall z, 0 <= f z /\ 0 <= g z) ->
  below m (fun z => pw (f z) p) (Rpower G p) -> below m (fun z => pw (g z) p) (Rpower S p) ->
  below m (fun z => f z * pw (g z) (p - 1)) (G * Rpower S (p - 1)).
Proof.
  intros Hp HG HS Pos Hf Hg. assert (Split : forall b, 0 < b -> Rpower b p = Rpower b (p - 1) * b).
  { intros. rewrite Rpower_minus, Rpower_1 by easy. field. lra. }
  rewrite Split in Hf by easy. rewrite Split in Hg by easy.
  apply (below_affine2 0 (Rpower S (p - 1) / (p * Rpower G (p - 1))) ((p - 1) * G / (p * S)) Hf Hg); [sign..| |right; field; sign].
  intros z. destruct (Pos z). pose proof (pw_tangent (S * f z) (G * g z) p ltac:(lra) ltac:(sign)) as Tangent.
  rewrite !pw_mult, (pw_pred G p), (pw_pred S p), (pw_pos G), (pw_pos S) in Tangent by lra. rewrite (pw_pred (g z) p) in * by easy.
  times (/ (p * Rpower G (p - 1) * S)) Tangent. apply Rminus_le. apply Rle_minus in Tangent.
  eapply Rle_trans; [|exact Tangent]. right. field. sign.
Qed.

Section Comparison.
Context {Z : Type} {V : Normed} (c : second_norm V).

Lemma gauge_nonneg v : 0 <= gauge c v.
Proof. exact (@norm_nonneg (renormed c) v). Qed.

Lemma clip_in_overshoot tau p v : 1 < p -> 0 < tau ->
  ‖clip_in c tau v ⊖ v‖ <= bias_constant p / Rpower tau (p - 1) * (‖v‖ * pw (gauge c v) (p - 1)).
Proof.
  intros Hp Ht. unfold clip_in, clip. cbn [renormed norm scale]. destruct (Rle_dec _ _).
  - eapply Rle_trans; [now apply norm_exact|sign].
  - rewrite norm_sym. replace (v ⊖ _) with ((gauge c v - tau) / gauge c v ⊙ v) by vector. rewrite norm_scale_pos by sign.
    pose proof (overshoot (gauge c v) tau p Hp Ht) as Over. rewrite (pw_pred _ p) in Over by lra. times (‖v‖ / gauge c v) Over.
    eapply Rle_trans; [|eapply Rle_trans; [exact Over|]]; right; field; sign.
Qed.

Lemma coarser_mean Lambda (m : law Z) (X : Z -> V) mu : 0 < Lambda -> (forall v, ‖v‖ <= Lambda * gauge c v) ->
  @has_mean Z (renormed c) m X mu -> has_mean m X mu.
Proof.
  intros HL Dominates Mean D [[Add Scale] Le]. assert (HD : @functional (renormed c) (fun v => / Lambda * D v)).
  { repeat split; cbn [renormed add scale norm]; intros; rewrite ?Add, ?Scale; try ring.
    rewrite Rabs_mult, Rabs_pos_eq, Rmult_comm by sign. apply div_le; [easy|]. specialize (Le x). specialize (Dominates x). lra. }
  apply (below_affine 0 Lambda (Mean _ HD)); [lra|intros|]; right; field; lra.
Qed.

Lemma blended_near alpha zeta (e y : list Z -> Z -> V) u b h : 0 < alpha <= 1 -> 0 <= zeta <= 1 -> 0 <= b ->
  (forall k z, ‖e k z ⊖ u ⊙ y k z‖ <= b) -> ‖alpha ⊙ blended alpha zeta e h ⊖ alpha * u ⊙ blended alpha zeta y h‖ <= b.
Proof.
  intros Ha Hz Hb Near. assert (Mix : forall s (v v' w : V), 0 <= s <= 1 -> ‖v‖ <= b -> ‖v'‖ <= b -> w = (1 - s) ⊙ v ⊕ s ⊙ v' -> ‖w‖ <= b).
  { intros s v v' w Hs ? ? E%norm_split. rewrite !norm_scale_pos in E; nra. }
  assert (Zero : forall v : V, v = origin -> ‖v‖ <= b) by (intros ? ->; now rewrite norm_origin).
  apply (Mix zeta (alpha ⊙ (discounted (1 - alpha) e h ⊖ u ⊙ discounted (1 - alpha) y h)) (latest e h ⊖ u ⊙ latest y h)); [easy|..].
  - induction h as [|z h IH]; cbn [discounted]; [apply Zero; vector|]. apply (Mix alpha _ _ _ ltac:(lra) IH (Near h z)). vector.
  - destruct h; cbn [latest]; [apply Zero; vector|apply Near].
  - unfold blended. vector.
Qed.
End Comparison.

Section Oracle.
Context {B : DualPair} {Z : Type} (P : tree Z) (c : second_norm (dual B)).
Variables (oracle : primal B -> Z -> dual B) (grad : primal B -> dual B) (G S p Lambda C : R).

(* The bias is bounded in the dual norm and the rest in the second, so the clipped gradient needs a mean to split at. *)
Record two_moments : Prop := {
  two_smooth : smooth (renormed c) 2 C;
  two_dominates v : ‖v‖ <= Lambda * gauge c v;
  two_unbiased h w : @has_mean Z (renormed c) (P h) (oracle w) (grad w);
  two_clipped tau : 0 < tau -> exists nu, forall h w, @has_mean Z (renormed c) (P h) (fun z => clip_in c tau (oracle w z)) (nu h w);
  two_moment h w : below (P h) (fun z => pw (‖oracle w z‖) p) (Rpower G p);
  two_gauge_moment h w : below (P h) (fun z => pw (gauge c (oracle w z)) p) (Rpower S p);
  two_ranges : 0 < G /\ 0 < S /\ 0 < Lambda /\ 1 < p <= 2 }.

Hypothesis HO : two_moments.

Lemma two_heavy_tailed : heavy_tailed P oracle grad G p.
Proof. destruct HO. split; try easy. intros. now apply (coarser_mean c Lambda). Qed.

Variables (alpha : R) (x : list Z -> primal B).
Hypothesis Ha : 0 < alpha <= 1.

Let chi := dimension_factor Lambda S G.
Let tau := clip_level S (chi * alpha) p.

Lemma chi_root : 0 < chi /\ sqrt chi = Lambda * S / G.
Proof. destruct (two_ranges HO) as (? & ? & ? & ?). unfold chi, dimension_factor. split; [|apply sqrt_pow2]; sign. Qed.

Lemma clip_in_bias h w (nu : dual B) : @has_mean Z (renormed c) (P h) (fun z => clip_in c tau (oracle w z)) nu ->
  ‖nu ⊖ grad w‖ <= G * Rpower (chi * alpha) (1 - 1 / p) * bias_constant p.
Proof.
  intros Clipped. pose proof HO as [_ Dominates Mean _ Moment Moment' (HG & HS & HL & Hp)]. destruct chi_root as [Chi _].
  destruct (clip_level_balance S (chi * alpha) p HS ltac:(sign) (proj1 Hp)) as (Ht & _ & Unit & Bias & _). fold tau in Ht, Unit, Bias.
  apply (mean_distance _ _ _ _ _ dual_norming (coarser_mean c _ _ _ _ HL Dominates Clipped) (coarser_mean c _ _ _ _ HL Dominates (Mean h w))).
  apply (below_affine 0 (bias_constant p / Rpower tau (p - 1))
    (mixed_moment _ _ _ p G S (proj1 Hp) HG HS (fun z => conj (norm_nonneg _) (gauge_nonneg c _)) (Moment h w) (Moment' h w))); [sign| |].
  - intros z. rewrite Rplus_0_l. now apply clip_in_overshoot.
  - rewrite (Rpower_minus S), Rpower_1 by easy. right.
    transitivity (G * bias_constant p / S * (Rpower S p / Rpower tau (p - 1))); [|rewrite Bias, Unit]; field; sign.
Qed.

Lemma clip_in_centred h w (nu : renormed c) : has_mean (P h) (fun z => @clip (renormed c) tau (oracle w z)) nu ->
  unit_noise (P h) (fun z => / (tau * sqrt chi) ⊙ (@clip (renormed c) tau (oracle w z) ⊖ nu)) alpha (two_norm_range p alpha chi) 0 C.
Proof.
  intros Clipped. pose proof HO as [HV _ _ _ _ Moment (HG & HS & HL & Hp)]. destruct chi_root as [Chi _]. specialize (Moment h w).
  destruct (clip_level_balance S (chi * alpha) p HS ltac:(sign) (proj1 Hp)) as (Ht & Ratio & _ & _ & Spread). fold tau in Ht, Ratio, Spread.
  pose proof (@clip_second_moment (renormed c) Z (P h) (oracle w) tau p _ ltac:(lra) Ht Moment) as Second.
  assert (Small : ‖nu‖ <= S).
  { apply (mean_norm _ _ _ (smooth_norming HV) Clipped), (below_under _ (moment_bounds_mean _ p S ltac:(lra) HS Moment)).
    intros z. now apply (@clip_le (renormed c)). }
  apply (unit_noise_scale _ _ (tau + S) 0 (Rpower tau (2 - p) * Rpower S p)); [split| |sign| |ring|].
  - intros z. eapply Rle_trans; [apply norm_sub|]. apply Rplus_le_compat; [now apply clip_le|easy].
  - intros D HD. apply (below_affine (- D nu) 1 (Clipped D HD)); intros; rewrite ?linear_sub by apply HD; lra.
  - now apply centring.
  - lra.
  - intros D HD. now apply centred_variance.
  - rewrite Ratio at 1. unfold two_norm_range. field. sign.
  - rewrite Spread, pow_inv, Rpow_mult_distr, sqrt_sq by lra. field. lra.
Qed.

(* The noise in the estimate u_t, where the queries x are any function of the past. *)
Definition estimate_noise zeta (h : list Z) : dual B :=
  alpha ⊙ blended alpha zeta (fun k z => clip_in c tau (oracle (x k) z) ⊖ grad (x k)) h.

Lemma estimate_unit_noise : exists y : list Z -> Z -> renormed c,
  (forall h, unit_noise (P h) (y h) alpha (two_norm_range p alpha chi) 0 C) /\ forall zeta h, 0 <= zeta <= 1 ->
  ‖estimate_noise zeta h‖ <= G * Rpower (chi * alpha) (1 - 1 / p) * (bias_constant p + ‖blended alpha zeta y h‖).
Proof.
  destruct (two_ranges HO) as (HG & HS & HL & Hp). destruct chi_root as [Chi Root].
  destruct (clip_level_balance S (chi * alpha) p HS ltac:(sign) (proj1 Hp)) as (Ht & _ & Unit & _). fold tau in Ht, Unit.
  destruct (two_clipped HO tau Ht) as [nu Clipped]. set (u := tau * sqrt chi). assert (Hu : 0 < u) by (unfold u; sign).
  set (y k z := / u ⊙ (clip_in c tau (oracle (x k) z) ⊖ nu k (x k))). exists y. split; [intros h; apply clip_in_centred, Clipped|].
  intros zeta h Hz. eapply Rle_trans; [apply (norm_near _ (alpha * u ⊙ blended alpha zeta y h))|].
  rewrite Rmult_plus_distr_l, Rplus_comm. apply Rplus_le_compat.
  - apply blended_near; [easy|easy|sign|]. intros k z. eapply Rle_trans; [|apply (clip_in_bias k), (Clipped k (x k))].
    right. f_equal. unfold y. vector.
  - eapply Rle_trans; [apply (two_dominates HO)|]. rewrite gauge_scale, Rabs_pos_eq, <- Rmult_assoc by sign. right. apply f_equal2; [|reflexivity].
    transitivity (G / S * (sqrt chi ^ 2 * alpha * tau)); [unfold u; rewrite Root|rewrite sqrt_sq, Unit by lra]; field; lra.
Qed.

Lemma range_positive : 0 < two_norm_range p alpha chi.
Proof. destruct chi_root as [Chi _]. unfold two_norm_range. sign. Qed.

Variables (T : nat) (delta : R).
Hypotheses (HT : (1 <= T)%nat) (Hd : 0 < delta < 1).

Theorem estimate_noise_peak zeta : 0 <= zeta <= 1 -> likely P T delta (fun h => forall t, (1 <= t <= T)%nat ->
  ‖estimate_noise zeta (past t h)‖ <= G * k_two_norms (INR T) delta p alpha zeta chi C * Rpower (chi * alpha) (1 - 1 / p)).
Proof.
  intros Hz. destruct estimate_unit_noise as (y & Hy & Size). destruct (two_ranges HO) as [HG _].
  apply (likely_imp _ _ _ _ _ (blended_peak P y alpha _ 0 C (two_smooth HO) Ha range_positive (Rle_refl 0) Hy zeta T delta Hz HT Hd)).
  intros h _ Small t Ht%Small. times (G * Rpower (chi * alpha) (1 - 1 / p)) Ht. specialize (Size zeta (past t h) Hz). unfold k_two_norms. lra.
Qed.

Theorem estimate_noise_average : likely P T delta (fun h => sum (fun t => ‖estimate_noise 0 (past t h)‖) T
  <= INR T * (G * k_two_norms_log_free (INR T) delta p alpha chi C * Rpower (chi * alpha) (1 - 1 / p))).
Proof.
  destruct estimate_unit_noise as (y & Hy & Size). destruct (two_ranges HO) as [HG _].
  apply (likely_imp _ _ _ _ _ (discounted_average P y alpha _ 0 C Ha range_positive (Rle_refl 0) Hy T delta (two_smooth HO) HT Hd)).
  intros h _ [Small _]. eapply Rle_trans; [apply sum_le; intros t _; apply Size; lra|]. rewrite sum_scale, sum_plus, sum_const.
  rewrite (sum_ext _ (fun t => ‖discounted (1 - alpha) y (past t h)‖)) by (intros; f_equal; unfold blended; vector).
  times (G * Rpower (chi * alpha) (1 - 1 / p)) Small. unfold k_two_norms_log_free. lra.
Qed.
End Oracle.
