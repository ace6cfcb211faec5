(* Steps in any norm, along an inexact direction, with the clip in a second norm. Spectral and sign steps are cases. *)
From Tailbound Require Export ComparisonNorm Pathwise.

(* Lemma 1 for a direction that attains the share omega of the estimate's norm. *)
Theorem inexact_descent {B : DualPair} F (grad : primal B -> dual B) L eta omega w u d :
  is_gradient F grad -> lipschitz grad L -> 0 <= L -> 0 <= eta -> ‖d‖ <= 1 -> 0 <= omega -> omega * ‖u‖ <= ⟨u, d⟩ ->
  F (w ⊖ eta ⊙ d) <= F w - eta * ⟨u, d⟩ + eta * ‖u ⊖ grad w‖ + L * eta ^ 2 / 2 /\
  F (w ⊖ eta ⊙ d) <= F w - eta * omega * ‖grad w‖ + (1 + omega) * eta * ‖u ⊖ grad w‖ + L * eta ^ 2 / 2.
Proof.
  intros Grad Lip L0 He Unit Pos Aligned. pose proof (step_value F grad L eta w _ Grad Lip L0 He Unit).
  pose proof (holder_unit (u ⊖ grad w) _ Unit) as Off. rewrite pairing_sub_l, abs_le in Off. apply proj2 in Off. times eta Off.
  pose proof (norm_near (grad w) u) as Near. rewrite norm_sym in Near. times (eta * omega) Near. times eta Aligned. lra.
Qed.

Section Steered.
Context {B : DualPair} {Z : Type}.
Variables (a : method) (sample : primal B -> Z -> dual B) (steer : dual B -> primal B) (w1 : primal B) (alpha zeta eta : R).

(* The algorithm, on clipped samples. Nesterov's momentum has zeta = alpha. *)
Fixpoint steered_after (h : list Z) : state :=
  match h with
  | [] => {| previous := w1; current := w1; memory := origin |}
  | z :: k =>
    let s := steered_after k in
    let g := sample (ask a alpha s) z in
    let m := (1 - alpha) ⊙ memory s ⊕ alpha ⊙ g in
    {| previous := current s; current := current s ⊖ eta ⊙ steer ((1 - zeta) ⊙ m ⊕ zeta ⊙ g); memory := m |}
  end.

Definition steered_query h : primal B := ask a alpha (steered_after h).

(* w_t and u_t, where h has length t. *)
Definition steered_iterate h : primal B := previous (steered_after h).
Definition estimate h : dual B := (1 - zeta) ⊙ memory (steered_after h) ⊕ zeta ⊙ latest (fun k => sample (steered_query k)) h.

Variables (F : primal B -> R) (grad : primal B -> dual B) (G L rho gap omega : R).

Record steering : Prop := {
  steering_norm u : ‖steer u‖ <= 1;
  steering_aligned u : omega * ‖u‖ <= ⟨u, steer u⟩;
  steering_omega : 0 < omega;
  steering_zeta : 0 <= zeta <= 1 /\ (a = Nigt -> zeta = 0) }.

Hypotheses (HF : regular a F grad L rho) (HS : steering) (Ha : 0 < alpha <= 1) (He : 0 < eta) (HG : ‖grad w1‖ <= G).

Let error k z := sample (steered_query k) z ⊖ grad (steered_query k).
Let drift := sharp_drift a L rho eta alpha.

Lemma steered_residual h :
  ‖memory (steered_after h) ⊖ grad (steered_iterate h) ⊕ (1 - alpha) ^ length h ⊙ grad w1 ⊖ alpha ⊙ discounted (1 - alpha) error h‖ <= drift.
Proof.
  pose proof (sharp_drift_nonneg a grad L rho alpha eta (regular_varies HF) Ha (Rlt_le _ _ He)) as Pos. unfold steered_iterate.
  induction h as [|z h IH]; [eapply Rle_trans; [apply norm_exact; simpl; vector|exact Pos]|].
  assert (Short : ‖current (steered_after h) ⊖ previous (steered_after h)‖ <= eta).
  { destruct h; simpl; [eapply Rle_trans; [now apply norm_exact|lra]|apply step_within; [lra|apply HS]]. }
  pose proof (drift_step a grad L rho alpha eta (regular_varies HF) Ha (current (steered_after h)) _ Short) as New.
  replace (_ ⊖ (_ ⊖ previous _)) with (previous (steered_after h)) in New by vector.
  times (1 - alpha) IH. rewrite <- norm_scale_pos in IH by lra.
  eapply Rle_trans; [apply norm_split|eapply Rle_trans; [exact (Rplus_le_compat _ _ _ _ IH New)|unfold drift; lra]].
  cbn [steered_after memory previous discounted length pow]. generalize (discounted (1 - alpha) error h). intros. unfold error, steered_query, ask. vector.
Qed.

Lemma estimate_error t h : (1 <= t <= length h)%nat ->
  ‖estimate (past t h) ⊖ grad (steered_iterate (past t h))‖ <= (1 - alpha) ^ t * G + (drift + ‖alpha ⊙ blended alpha zeta error (past t h)‖).
Proof.
  intros Ht. pose proof (past_length t h (proj2 Ht)) as Length. pose proof (steered_residual (past t h)) as Rest. rewrite Length in Rest.
  destruct (past t h) as [|z k]; [simpl in Length; lia|]. destruct (steering_zeta HS) as [Hz Plain].
  times ((1 - alpha) ^ t) HG. rewrite <- norm_scale_pos in HG by sign.
  pose proof (Rle_trans _ _ _ (norm_sub _ _) (Rplus_le_compat _ _ _ _ Rest HG)) as Both. set (v := _ ⊖ (1 - alpha) ^ t ⊙ _) in Both.
  eapply Rle_trans; [apply (norm_split ((1 - zeta) ⊙ v) (alpha ⊙ blended alpha zeta error (z :: k)))|].
  - unfold v, estimate, blended. generalize (discounted (1 - alpha) error (z :: k)). intros. cbn [latest]. unfold error.
    assert (Case : zeta = 0 \/ steered_query k = steered_iterate (z :: k)).
    { unfold steered_query, steered_iterate, ask. cbn [steered_after previous]. generalize (steered_after k). intros.
      destruct a; [right; simpl; vector|auto]. }
    destruct Case as [->| ->]; vector.
  - rewrite (norm_scale_pos (1 - zeta)) by lra. pose proof (norm_nonneg v). nra.
Qed.

Let descent w u := inexact_descent F grad L eta omega w u (steer u) (regular_gradient _ _ _ _ _ HF) (regular_lipschitz _ _ _ _ _ HF)
  (regular_L _ _ _ _ _ HF) (Rlt_le _ _ He) (steering_norm HS u) (Rlt_le _ _ (steering_omega HS)) (steering_aligned HS u).

Lemma steered_average h E : (1 <= length h)%nat -> (forall v, F w1 - F v <= gap) ->
  sum (fun t => ‖alpha ⊙ blended alpha zeta error (past t h)‖) (length h) <= INR (length h) * E ->
  sum (fun t => ‖grad (steered_iterate (past t h))‖) (length h) / INR (length h)
  <= inexact_average_bound (INR (length h)) alpha eta omega G L gap (drift + E).
Proof.
  intros HT Gap Small. pose proof (lt_0_INR _ HT). pose proof (steering_omega HS). apply Rmult_le_reg_l with (eta * omega); [sign|].
  eapply Rle_trans; [apply (average_descent (fun t => F (current (steered_after (past (pred t) h)))) _
    (fun t => drift + ‖alpha ⊙ blended alpha zeta error (past t h)‖) _ _ ((1 + omega) * eta) (L * eta ^ 2 / 2) alpha G gap (drift + E) HT Ha)|].
  - exact (Rle_trans _ _ _ (norm_nonneg _) HG).
  - sign.
  - intros [|t] Ht; [lia|]. pose proof (estimate_error _ h Ht) as Off. times ((1 + omega) * eta) Off.
    cbn [pred]. destruct (past_step t h ltac:(lia)) as [z Step]. rewrite Step in *.
    eapply Rle_trans; [apply (proj2 (descent (steered_iterate (z :: past t h)) (estimate (z :: past t h))))|].
    change (current (steered_after (past t h))) with (steered_iterate (z :: past t h)). lra.
  - cbn [pred]. rewrite past_0. apply Gap.
  - rewrite sum_plus, sum_const. lra.
  - right. unfold inexact_average_bound. field. lra.
Qed.

(* The conclusions of Theorems 3 and 6, where the gain J_t stands for the momentum's norm. w' t is w_(t+1). *)
Definition steered_tracks E T h t0 : Prop :=
  let w t := steered_iterate (past t h) in let w' t := current (steered_after (past t h)) in
  let u t := estimate (past t h) in let J t := ⟨u t, steer (u t)⟩ in
  forall t, (t0 <= t <= T)%nat -> ‖u t ⊖ grad (w t)‖ <= 2 * E /\
  (4 * E + L * eta <= J t -> F (w' t) <= F (w t) - eta * J t / 2) /\ ‖grad (w t)‖ <= J t / omega + 2 * E /\
  ((forall s, (t0 <= s <= T)%nat -> J t <= J s) -> ‖grad (w t)‖ <= inexact_best_bound (INR T) (INR t0) eta omega G L gap E).

Lemma steered_tracking h E t0 : (forall v, ‖grad v‖ <= G) -> (forall v, F w1 - F v <= gap) -> (1 <= t0)%nat ->
  (forall t, (t0 <= t <= length h)%nat -> ‖estimate (past t h) ⊖ grad (steered_iterate (past t h))‖ <= 2 * E) ->
  steered_tracks E (length h) h t0.
Proof.
  cbv beta delta [steered_tracks]. intros Bound Gap Start Small w w' u J. pose proof (steering_omega HS).
  assert (Step : forall t, (1 <= t <= length h)%nat -> w t = w' (pred t) /\ w' t = w t ⊖ eta ⊙ steer (u t)).
  { intros [|t] Ht; [lia|]. unfold w, w', u. now destruct (past_step t h ltac:(lia)) as [z ->]. }
  assert (Fall : forall t, (t0 <= t <= length h)%nat -> F (w' t) <= F (w t) - eta * (J t - 2 * E - L * eta / 2)).
  { intros t Ht. rewrite (proj2 (Step t ltac:(lia))). specialize (Small t Ht). times eta Small. pose proof (proj1 (descent (w t) (u t))). unfold J, w, u in *. lra. }
  intros t Ht. assert (Size : ‖grad (w t)‖ <= J t / omega + 2 * E).
  { eapply Rle_trans; [apply (norm_near _ (u t))|]. rewrite norm_sym. apply Rplus_le_compat; [|now apply Small].
    apply le_div; [easy|]. rewrite Rmult_comm. apply HS. }
  repeat split; auto; [now apply Small|intros Large; specialize (Fall t Ht); times eta Large; lra|].
  intros Least. apply (Rle_trans _ _ _ Size), Rplus_le_compat_r, Rmult_le_compat_r; [sign|]. unfold best_bound.
  enough (J t - 2 * E - L * eta / 2 <= (gap + G * eta * (INR t0 - 1)) / (eta * (INR (length h) - INR t0 + 1))) by lra.
  apply (late_descent (fun t => F (w' (pred t)))); [easy|unfold w'; cbn [pred]; rewrite past_0; apply Gap|lia|..];
    intros s Hs; destruct (Step s ltac:(lia)) as [<- Next]; cbn [pred].
  - rewrite Next. apply (step_rise F grad); [apply HF|easy|lra|apply HS].
  - specialize (Fall s Hs). specialize (Least s Hs). times eta Least. lra.
Qed.
End Steered.

Section TwoNorms.
Context {B : DualPair} {Z : Type} (P : tree Z) (c : second_norm (dual B)).
Variables (F : primal B -> R) (grad : primal B -> dual B) (oracle : primal B -> Z -> dual B) (steer : dual B -> primal B) (w1 : primal B).
Variables (a : method) (G S p Lambda C L rho gap omega alpha zeta eta delta : R) (T : nat).
Hypotheses (HO : two_moments P c oracle grad G S p Lambda C) (HF : regular a F grad L rho) (HS : steering a steer zeta omega).
Hypotheses (Ha : 0 < alpha <= 1) (He : 0 < eta) (HT : (1 <= T)%nat) (Hd : 0 < delta < 1).

Let chi := dimension_factor Lambda S G.
Let sample w z := clip_in c (clip_level S (chi * alpha) p) (oracle w z).
Let x := steered_query a sample steer w1 alpha zeta eta.
Let w h t := steered_iterate a sample steer w1 alpha zeta eta (past t h).
Let level K := error_level (sharp_drift a L rho eta alpha) G K (chi * alpha) p.
Let bounded := oracle_gradient _ _ _ _ _ (two_heavy_tailed _ _ _ _ _ _ _ _ _ HO) w1.
Let peak := estimate_noise_peak P c oracle grad G S p Lambda C HO alpha x Ha T delta HT Hd zeta (proj1 (steering_zeta _ _ _ _ HS)).

Theorem two_norm_master : likely P T delta (fun h => forall t, (1 <= t <= T)%nat ->
  ‖estimate a sample steer w1 alpha zeta eta (past t h) ⊖ grad (w h t)‖
  <= (1 - alpha) ^ t * G + level (k_two_norms (INR T) delta p alpha zeta chi C)).
Proof.
  apply (likely_imp _ _ _ _ _ peak). intros h Hh Small t Ht.
  eapply Rle_trans; [apply (estimate_error a sample steer w1 alpha zeta eta F grad G L rho omega HF HS Ha He bounded); lia|].
  apply Rplus_le_compat_l, Rplus_le_compat_l, (Small t Ht).
Qed.

Hypothesis Gap : forall v, F w1 - F v <= gap.

Theorem two_norm_tracking : let E := level (k_two_norms (INR T) delta p alpha zeta chi C) in
  likely P T delta (fun h => forall t0, (1 <= t0)%nat -> burn_in G E alpha <= INR t0 ->
    steered_tracks a sample steer w1 alpha zeta eta F grad G L gap omega E T h t0).
Proof.
  intros E. pose proof (two_heavy_tailed _ _ _ _ _ _ _ _ _ HO) as Heavy. pose proof (oracle_G _ _ _ _ _ Heavy) as G0.
  assert (E0 : 0 < E).
  { apply Rplus_le_lt_0_compat; [exact (sharp_drift_nonneg a grad L rho alpha eta (regular_varies HF) Ha (Rlt_le _ _ He))|].
    pose proof (proj1 (steering_zeta _ _ _ _ HS)). pose proof (le_INR _ _ HT) as One. pose proof (log_levels _ _ One Hd).
    destruct (chi_root _ _ _ _ _ _ _ _ _ HO) as [Chi _]. fold chi in Chi. unfold k_two_norms, noise_peak, two_norm_range. sign. }
  apply (likely_imp _ _ _ _ _ two_norm_master). intros h Hh Small t0 Start Late. rewrite <- Hh.
  apply (steered_tracking a sample steer w1 alpha zeta eta F grad G L rho); auto; [apply (oracle_gradient _ _ _ _ _ Heavy)|].
  intros t Ht. specialize (Small t ltac:(lia)). pose proof (le_INR t0 t (proj1 Ht)).
  pose proof (forgets_start G E alpha t G0 E0 Ha ltac:(lra)). fold E in Small. unfold w in Small. lra.
Qed.

Let small K h := sum (fun t => ‖grad (w h t)‖) T / INR T <= inexact_average_bound (INR T) alpha eta omega G L gap (level K).

Theorem two_norm_average : likely P T delta (small (k_two_norms (INR T) delta p alpha zeta chi C)).
Proof.
  apply (likely_imp _ _ _ _ _ peak). intros h Hh Small%sum_le. rewrite sum_const in Small. unfold small. rewrite <- Hh in Small |- *.
  exact (steered_average a sample steer w1 alpha zeta eta F grad G L rho gap omega HF HS Ha He bounded h _ ltac:(lia) Gap Small).
Qed.

Theorem two_norm_log_free : zeta = 0 -> likely P T delta (small (k_two_norms_log_free (INR T) delta p alpha chi C)).
Proof.
  intros Plain. apply (likely_imp _ _ _ _ _ (estimate_noise_average P c oracle grad G S p Lambda C HO alpha x Ha T delta HT Hd)).
  intros h Hh Small. unfold small. rewrite <- Hh in Small |- *. rewrite <- Plain in Small.
  exact (steered_average a sample steer w1 alpha zeta eta F grad G L rho gap omega HF HS Ha He bounded h _ ltac:(lia) Gap Small).
Qed.
End TwoNorms.
