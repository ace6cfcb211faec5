(* The two algorithms on random gradients, and the bound (M2) on the noise in their momentum. *)
From Tailbound Require Export Momentum Discounted.

Section Algorithm.
Context {B : DualPair} {Z : Type}.
Notation X := (primal B).
Notation Y := (dual B).

(* [oracle w z] is the stochastic gradient at w when the fresh outcome is z. *)
Record heavy_tailed (P : tree Z) (oracle : X -> Z -> Y) (grad : X -> Y) (G p : R) : Prop := {
  oracle_unbiased h w : has_mean (P h) (oracle w) (grad w);
  oracle_moment h w : below (P h) (fun z => pw (‖oracle w z‖) p) (Rpower G p);
  oracle_G : 0 < G;
  oracle_p : 1 < p <= 2 }.

Lemma oracle_gradient P oracle grad G p : heavy_tailed P oracle grad G p -> forall w, ‖grad w‖ <= G.
Proof. intros [Mean Moment HG Hp] w. apply (moment_bounds_centre (P []) (oracle w) _ G G p); auto using dual_norming. lra. Qed.

Record state := { previous : X; current : X; memory : Y }.

Variables (a : method) (oracle : X -> Z -> Y) (w1 : X) (alpha eta tau : R).

Definition ask (s : state) : X := current s ⊕ lead a alpha ⊙ (current s ⊖ previous s).

(* The algorithm. *)
Fixpoint state_after (h : list Z) : state :=
  match h with
  | [] => {| previous := w1; current := w1; memory := origin |}
  | z :: k =>
    let s := state_after k in
    let m := (1 - alpha) ⊙ memory s ⊕ alpha ⊙ clip tau (oracle (ask s) z) in
    {| previous := current s; current := current s ⊖ eta ⊙ direction m; memory := m |}
  end.

(* w_t, x_t, m_t and g_t along the history h. *)
Definition iterates h t : X := current (state_after (past (t - 1) h)).
Definition queries h t : X := ask (state_after (past (t - 1) h)).
Definition momenta h t : Y := memory (state_after (past t h)).
Definition gradients h t : Y := latest (fun k z => clip tau (oracle (ask (state_after k)) z)) (past t h).

Lemma iterates_1 h : iterates h 1 = w1.
Proof. unfold iterates. now rewrite past_0. Qed.

Lemma is_run h : run a alpha eta (length h) (gradients h) (momenta h) (iterates h) (queries h).
Proof.
  unfold iterates, queries, momenta, gradients. split.
  - now rewrite past_0.
  - easy.
  - intros [|t] Ht; cbn [Nat.sub]; rewrite ?Nat.sub_0_r; [now rewrite past_0|].
    now destruct (past_step t h ltac:(lia)) as [z ->].
  - intros t Ht. now destruct (past_step t h Ht) as [z ->].
  - intros [|t] Ht; [lia|]. cbn [Nat.sub]. rewrite Nat.sub_0_r. now destruct (past_step t h ltac:(lia)) as [z ->].
Qed.

Lemma gradients_clipped h t : 0 < tau -> ‖gradients h t‖ <= tau.
Proof. intros. unfold gradients, latest. destruct (past t h); [rewrite norm_origin; lra|now apply clip_le]. Qed.

End Algorithm.

Lemma noise_discounted {B : DualPair} {Z} grad alpha (g : list Z -> Z -> dual B) (x : list Z -> primal B) h t u : 0 < u -> (t <= length h)%nat ->
  noise grad alpha (fun t => latest g (past t h)) (fun t => x (past (t - 1) h)) t
  = alpha * u ⊙ discounted (1 - alpha) (fun k z => / u ⊙ (g k z ⊖ grad (x k))) (past t h).
Proof.
  intros Hu. induction t as [|t IH]; intros Ht; [rewrite past_0; unfold noise; simpl; vector|].
  rewrite noise_step, IH by lia. cbn [Nat.sub]. rewrite Nat.sub_0_r. destruct (past_step t h Ht) as [z ->]. cbn [latest discounted]. vector.
Qed.

(* The level tau = G / alpha^(1/p) gives the bias, the range and the variance the same order in alpha. *)
Lemma clip_level_balance G alpha p : 0 < G -> 0 < alpha -> 1 < p -> let tau := clip_level G alpha p in
  0 < tau /\ G = Rpower alpha (1 / p) * tau /\ alpha * tau = G * Rpower alpha (1 - 1 / p) /\
  Rpower G p / Rpower tau (p - 1) = alpha * tau /\ Rpower tau (2 - p) * Rpower G p = alpha * tau ^ 2.
Proof.
  intros HG Ha Hp tau. assert (Ht : 0 < tau) by (unfold tau, clip_level; sign).
  assert (E : G = Rpower alpha (1 / p) * tau) by (unfold tau, clip_level; field; sign).
  assert (Gp : Rpower G p = alpha * Rpower tau p).
  { rewrite E, <- Rpower_mult_distr, Rpower_mult by sign. replace (1 / p * p) with 1 by (field; lra). now rewrite Rpower_1. }
  rewrite Gp, !Rpower_minus, !Rpower_1, <- (pw_pos tau 2), pw_2 by lra. repeat split; auto; [rewrite E|..]; field; sign.
Qed.

Lemma k_sharp_peak T delta p alpha C : 0 < alpha <= 1 ->
  k_sharp T delta p alpha C = bias_constant p + noise_peak T delta (1 + Rpower alpha (1 / p)) alpha 0 C.
Proof.
  intros. unfold k_sharp, noise_peak. set (x := ln _).
  replace (2 * C * kappa C * (_ + _) * x) with (2 * C * kappa C * x / (2 - alpha)) by (field; lra). lra.
Qed.

(* The queries x may be any function of the past. *)
Section Queries.
Context {B : DualPair} {Z : Type} (P : tree Z).
Variables (oracle : primal B -> Z -> dual B) (grad : primal B -> dual B) (G p C alpha : R) (x : list Z -> primal B).
Hypotheses (HO : heavy_tailed P oracle grad G p) (HV : smooth (dual B) 2 C) (Ha : 0 < alpha <= 1).

Let tau := clip_level G alpha p.

(* M_t along the history h. *)
Definition clipped_noise (h : list Z) : nat -> dual B :=
  noise grad alpha (fun t => latest (fun k z => clip tau (oracle (x k) z)) (past t h)) (fun t => x (past (t - 1) h)).

Lemma clipped_unit_noise : exists y : list Z -> Z -> dual B,
  (forall h, unit_noise (P h) (y h) alpha (1 + Rpower alpha (1 / p)) (bias_constant p) C) /\
  forall h t, (t <= length h)%nat -> ‖clipped_noise h t‖ = G * Rpower alpha (1 - 1 / p) * ‖discounted (1 - alpha) y (past t h)‖.
Proof.
  pose proof HO as [Mean Moment HG Hp].
  destruct (clip_level_balance G alpha p HG (proj1 Ha) (proj1 Hp)) as (Ht & Ratio & Unit & Bias & Spread). fold tau in Ht, Ratio, Unit, Bias, Spread.
  assert (Low : 0 < G <= tau).
  { pose proof (pw_le alpha 1 (1 / p) ltac:(sign) (proj2 Ha)) as A. rewrite pw_one, pw_pos in A by lra. times tau A. lra. }
  exists (fun k z => / tau ⊙ (clip tau (oracle (x k) z) ⊖ grad (x k))). split.
  - intros h. apply (unit_noise_scale _ _ (tau + G) (bias_constant p / Rpower tau (p - 1) * Rpower G p) (Rpower tau (2 - p) * Rpower G p)).
    + split; [|now apply clip_drift|now apply clip_spread|sign]. intros z. eapply Rle_trans; [apply norm_sub|].
      apply Rplus_le_compat; [now apply clip_le|apply (oracle_gradient _ _ _ _ _ HO)].
    + now apply clip_spread_along.
    + sign.
    + rewrite Ratio at 1. field. lra.
    + transitivity (bias_constant p / tau * (Rpower G p / Rpower tau (p - 1))); [|rewrite Bias]; field; sign.
    + rewrite Spread. field. lra.
  - intros h t Hle. unfold clipped_noise. now rewrite (noise_discounted _ _ _ _ _ _ tau), norm_scale_pos, Unit by sign.
Qed.

(* (M2) *)
Theorem momentum_noise T delta : (1 <= T)%nat -> 0 < delta < 1 ->
  likely P T delta (fun h => forall t, (1 <= t <= T)%nat -> ‖clipped_noise h t‖ <= G * k_sharp (INR T) delta p alpha C * Rpower alpha (1 - 1 / p)).
Proof.
  intros HT Hd. destruct clipped_unit_noise as (y & Hy & Size). pose proof (oracle_G _ _ _ _ _ HO).
  eapply likely_imp; [apply (discounted_peak P y alpha _ _ C HV Ha) with (3 := Hy); sign|].
  intros h Hh Small t Ht. specialize (Small t Ht). times (G * Rpower alpha (1 - 1 / p)) Small. rewrite Size, k_sharp_peak by (easy || lia). lra.
Qed.
End Queries.
