(* The two algorithms on a probability tree, and the bound (M2) on the noise in their momentum. *)
From Tailbound Require Export Momentum ClippedSums.

Section Algorithm.
Context {B : DualPair} {Z : Type}.
Notation X := (primal B).
Notation Y := (dual B).

(* [oracle w z] is the stochastic gradient at w when the fresh outcome is z. *)
Record heavy_tailed (P : tree Z) (oracle : X -> Z -> Y) (grad : X -> Y) (G p : R) : Prop := {
  oracle_unbiased h w : vmean (P h) (oracle w) = grad w;
  oracle_moment h w : mean (P h) (fun z => pw (‖oracle w z‖) p) <= Rpower G p;
  oracle_G : 0 < G;
  oracle_p : 1 < p <= 2 }.

Lemma oracle_gradient P oracle grad G p : heavy_tailed P oracle grad G p -> forall w, ‖grad w‖ <= G.
Proof.
  intros [Mean Moment HG Hp] w. rewrite <- (Mean [] w). eapply Rle_trans; [apply vmean_norm|].
  apply (moment_bounds_mean _ _ p); auto; lra.
Qed.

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
Definition gradients h t : Y := match past t h with [] => origin | z :: k => clip tau (oracle (ask (state_after k)) z) end.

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
Proof. intros. unfold gradients. destruct (past t h); [rewrite norm_origin; lra|now apply clip_le]. Qed.

Lemma noise_is_clipped_sum P grad (b : nat -> R) h t : (forall k w, vmean (P k) (oracle w) = grad w) -> (t <= length h)%nat ->
  vsum (fun j => b j ⊙ (gradients h j ⊖ grad (queries h j))) t
  = clipped_sum P (fun k => oracle (ask (state_after k))) b tau (past t h).
Proof.
  intros Mean. unfold clipped_sum. induction t as [|t IH]; intros Ht; [now rewrite past_0|].
  cbn [vsum]. rewrite IH by lia. unfold gradients, queries. cbn [Nat.sub]. rewrite Nat.sub_0_r.
  destruct (past_step t h Ht) as [z ->]. cbn [vtotal]. unfold next. now rewrite past_length, Mean by lia.
Qed.

End Algorithm.

Lemma discounted_sum c q n : 0 <= c -> 0 <= q < 1 -> sum (fun j => c * q ^ (n - j)) n <= c / (1 - q).
Proof.
  intros Hc Hq. apply le_div; [lra|]. induction n; [simpl; lra|]. cbn [sum].
  rewrite Nat.sub_diag, (sum_ext _ (fun j => q * (c * q ^ (n - j)))), sum_scale.
  - times q IHn. lra.
  - intros j Hj. replace (S n - j)%nat with (S (n - j)) by lia. simpl. ring.
Qed.

(* With tau = G / alpha^(1/p), all three terms of Lemma 9 have the same order in alpha. *)
Lemma k_sharp_collects T delta p alpha C G : 0 < G -> 0 < alpha <= 1 -> 1 < p -> 0 < T -> 0 < delta ->
  let tau := clip_level G alpha p in
  bias_constant p * Rpower G p / Rpower tau (p - 1)
  + pinelis_bound (alpha * (tau + G)) (kappa C * (alpha / (2 - alpha) * Rpower G p * Rpower tau (2 - p))) C (delta / T)
  = G * k_sharp T delta p alpha C * Rpower alpha (1 - 1 / p).
Proof.
  intros HG Ha Hp HT Hd tau. unfold pinelis_bound, bernstein, k_sharp.
  replace (2 / (delta / T)) with (2 * T / delta) by (field; lra). set (x := ln _).
  assert (Ht : 0 < tau) by (unfold tau, clip_level; sign).
  assert (Gp : Rpower G p = alpha * Rpower tau p).
  { replace G with (Rpower alpha (1 / p) * tau) at 1 by (unfold tau, clip_level; field; sign).
    rewrite <- Rpower_mult_distr, Rpower_mult by sign. replace (1 / p * p) with 1 by (field; lra). now rewrite Rpower_1. }
  assert (Minus : forall y s t, Rpower y (s - t) = Rpower y s / Rpower y t) by (intros; unfold Rminus; now rewrite Rpower_plus, Rpower_Ropp).
  rewrite Gp, !Minus, !Rpower_1, <- (pw_pos tau 2), pw_2 by lra.
  replace (2 * (C * _) * x) with ((alpha * tau) ^ 2 * (2 * C * kappa C * x / (2 - alpha))) by (field; sign).
  rewrite sqrt_mult_alt, sqrt_pow2 by sign. unfold tau, clip_level. field. sign.
Qed.

(* (M2). Each time t has its own weights, so the bound is a union over t, not a maximal inequality. *)
Theorem momentum_noise {B : DualPair} {Z} (P : tree Z) oracle (grad : primal B -> dual B) G p C a w1 alpha eta T delta :
  heavy_tailed P oracle grad G p -> smooth (dual B) 2 C -> 0 < alpha <= 1 -> (1 <= T)%nat -> 0 < delta < 1 ->
  let tau := clip_level G alpha p in
  likely P T delta (fun h => forall t, (1 <= t <= T)%nat ->
    ‖noise grad alpha (gradients a oracle w1 alpha eta tau h) (queries a oracle w1 alpha eta tau h) t‖
    <= G * k_sharp (INR T) delta p alpha C * Rpower alpha (1 - 1 / p)).
Proof.
  intros [Mean Moment HG Hp] HV Ha HT Hd tau. apply le_INR in HT. simpl in HT.
  assert (Ht : 0 < tau) by (unfold tau, clip_level; sign).
  assert (Level : 0 < delta / INR T < 1) by (split; [sign|apply Rle_lt_trans with delta; [apply div_le|]; nra]).
  eapply likely_level; [apply (likely_union P T T (fun _ => delta / INR T))|rewrite sum_const; right; field; lra].
  intros t Hle. set (b j := alpha * (1 - alpha) ^ (t - j)). assert (b0 : forall j, 0 <= b j) by (intros; unfold b; sign).
  eapply likely_imp; [apply (likely_past P t); [lia|]|].
  - apply (clipped_concentration P t (fun k => oracle (ask a alpha (state_after a oracle w1 alpha eta tau k)))
      b (fun _ => G) alpha tau p) with (C := C) (c := G); auto; try lra.
    + intros j _. rewrite Rabs_pos_eq by easy. pose proof (pow_incr (1 - alpha) 1 (t - j) ltac:(lra)) as H.
      rewrite pow1 in H. unfold b. nra.
    + intros h _. eapply Rle_trans; [apply vmean_norm|]. eapply Rle_trans; [apply mean_le; intros z; apply (proj2 (clip_le tau _ Ht))|].
      apply (moment_bounds_mean _ _ p); auto; lra.
  - cbv beta. intros h Hh Small. rewrite <- (noise_is_clipped_sum _ _ _ _ _ _ _ grad) in Small by (auto; lia).
    eapply Rle_trans; [exact Small|]. rewrite <- k_sharp_collects by lra. fold tau.
    pose proof (smooth_ge_1 HV) as HC. pose proof (kappa_range C HC). apply Rplus_le_compat.
    + apply Rmult_le_compat_r, Rmult_le_compat_l; [sign..|]. unfold first_moments.
      rewrite (sum_ext _ (fun j => alpha * Rpower G p * (1 - alpha) ^ (t - j))) by (intros; rewrite Rabs_pos_eq by easy; unfold b; ring).
      eapply Rle_trans; [apply discounted_sum; sign|]. right. field. lra.
    + pose proof (log_level_pos 2 (delta / INR T) ltac:(lra)).
      apply bernstein_le; [sign|split; [unfold second_moments; sign|]|lra].
      apply Rmult_le_compat_l, Rmult_le_compat_l, Rmult_le_compat_r; [sign..|]. unfold second_moments.
      rewrite (sum_ext _ (fun j => alpha ^ 2 * Rpower G p * ((1 - alpha) ^ 2) ^ (t - j)))
        by (intros; unfold b; rewrite <- pow_mult, Nat.mul_comm, pow_mult; ring).
      eapply Rle_trans; [apply discounted_sum; [sign|nra]|]. right. field. nra.
Qed.
