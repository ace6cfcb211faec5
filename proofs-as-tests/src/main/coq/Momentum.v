(* The two algorithms along one path, and the drift of their momentum (M1). *)
From Tailbound Require Export Taylor Formulas.

(* Algorithm 1 asks for the gradient at the iterate. Algorithm 2 extrapolates along the last step. *)
Inductive method := Nsgd | Nigt.

Definition lead (a : method) (alpha : R) : R := match a with Nsgd => 0 | Nigt => (1 - alpha) / alpha end.

Definition sharp_drift (a : method) (L rho eta alpha : R) : R :=
  match a with Nsgd => nsgd_drift_sharp L eta alpha | Nigt => nigt_drift_sharp rho eta alpha end.

Section Momentum.
Context {B : DualPair}.
Notation X := (primal B).
Notation Y := (dual B).

(* T steps with iterates w, queries x and momenta m. The g_t are arbitrary here. *)
Record run (a : method) (alpha eta : R) (T : nat) (g m : nat -> Y) (w x : nat -> X) : Prop := {
  run_m0 : m O = origin;
  run_w0 : w O = w 1%nat;
  run_query t : (t < T)%nat -> x (S t) = w (S t) ⊕ lead a alpha ⊙ (w (S t) ⊖ w t);
  run_momentum t : (t < T)%nat -> m (S t) = (1 - alpha) ⊙ m t ⊕ alpha ⊙ g (S t);
  run_step t : (1 <= t <= T)%nat -> w (S t) = w t ⊖ eta ⊙ direction (m t) }.

(* What each method needs of the objective. Algorithm 1 ignores rho. *)
Record regular (a : method) (F : X -> R) (grad : X -> Y) (L rho : R) : Prop := {
  regular_gradient : is_gradient F grad;
  regular_lipschitz : lipschitz grad L;
  regular_L : 0 <= L;
  regular_hessian : a = Nigt -> 0 <= rho /\ exists hess, is_hessian grad hess /\ hessian_lipschitz hess rho }.

(* M_t, the noise that the momentum has gathered. *)
Definition noise (grad : X -> Y) (alpha : R) (g : nat -> Y) (x : nat -> X) (t : nat) : Y :=
  vsum (fun j => alpha * (1 - alpha) ^ (t - j) ⊙ (g j ⊖ grad (x j))) t.

Lemma noise_step grad alpha g x t :
  noise grad alpha g x (S t) = (1 - alpha) ⊙ noise grad alpha g x t ⊕ alpha ⊙ (g (S t) ⊖ grad (x (S t))).
Proof.
  unfold noise. cbn [vsum]. rewrite <- vsum_scale, Nat.sub_diag. f_equal; [|vector].
  apply vsum_ext. intros j Hj. replace (S t - j)%nat with (S (t - j)) by lia. cbn [pow]. vector.
Qed.

Theorem step_length (w : X) (m : Y) eta : 0 <= eta ->
  let w' := w ⊖ eta ⊙ direction m in ⟨m, w ⊖ w'⟩ = eta * ‖m‖ /\ (m <> origin -> ‖w ⊖ w'‖ = eta).
Proof.
  intros He w'. replace (w ⊖ w') with (eta ⊙ direction m) by (unfold w'; vector).
  rewrite pairing_scale_r, direction_attains, norm_scale_pos by easy. split; [easy|].
  intros. rewrite direction_unit by easy. ring.
Qed.

Variables (a : method) (F : X -> R) (grad : X -> Y) (L rho alpha eta : R).
Hypotheses (HF : regular a F grad L rho) (Ha : 0 < alpha <= 1) (He : 0 < eta).

Lemma sharp_drift_nonneg : 0 <= sharp_drift a L rho eta alpha.
Proof.
  destruct HF as [_ _ HL HH]. destruct a; simpl; [unfold nsgd_drift_sharp; sign|].
  destruct (HH eq_refl). unfold nigt_drift_sharp. sign.
Qed.

(* The bias that one step adds, where u is the step that led to w. *)
Lemma drift_step w u : ‖u‖ <= eta ->
  ‖(1 - alpha) ⊙ grad (w ⊖ u) ⊕ alpha ⊙ grad (w ⊕ lead a alpha ⊙ u) ⊖ grad w‖ <= alpha * sharp_drift a L rho eta alpha.
Proof.
  intros Hu. destruct HF as [_ HL L0 HH]. destruct a; simpl.
  - replace (w ⊕ 0 ⊙ u) with w by vector.
    replace (_ ⊖ grad w) with ((1 - alpha) ⊙ (grad (w ⊖ u) ⊖ grad w)) by vector. rewrite norm_scale_pos by lra.
    pose proof (HL (w ⊖ u) w) as H. replace (w ⊖ u ⊖ w) with (-1 ⊙ u) in H by vector. rewrite norm_opp in H.
    times (1 - alpha) H. times ((1 - alpha) * L) Hu.
    replace (alpha * _) with ((1 - alpha) * L * eta) by (unfold nsgd_drift_sharp; field; lra). lra.
  - destruct (HH eq_refl) as (rho0 & hess & Hess & Lip).
    set (rest s := grad (w ⊕ s ⊙ u) ⊖ grad w ⊖ s ⊙ hess w u).
    assert (Rest : forall s, ‖rest s‖ <= rho * s ^ 2 * eta ^ 2 / 2).
    { intros s. pose proof (taylor_gradient _ _ _ Hess Lip rho0 w (w ⊕ s ⊙ u)) as H.
      replace (w ⊕ s ⊙ u ⊖ w) with (s ⊙ u) in H by vector. rewrite (proj2 Hess), norm_scale, Rpow_mult_distr, pow2_abs in H.
      pose proof (pow_incr _ _ 2 (conj (norm_nonneg u) Hu)) as U. times (rho * s ^ 2) U. unfold rest. lra. }
    (* The lead is chosen so that the two Hessian terms cancel. *)
    eapply Rle_trans; [apply (norm_split ((1 - alpha) ⊙ rest (-1)) (alpha ⊙ rest ((1 - alpha) / alpha))); unfold rest; vector|].
    rewrite !norm_scale_pos by lra.
    eapply Rle_trans; [apply Rplus_le_compat; (apply Rmult_le_compat_l; [lra|apply Rest])|].
    right. unfold nigt_drift_sharp. field. lra.
Qed.

(* (M1), at time t+1. *)
Theorem momentum_drift T g m w x : run a alpha eta T g m w x -> forall t, (t < T)%nat ->
  ‖m (S t) ⊖ grad (w (S t)) ⊕ (1 - alpha) ^ S t ⊙ grad (w 1%nat) ⊖ noise grad alpha g x (S t)‖
  <= sharp_drift a L rho eta alpha * (1 - (1 - alpha) ^ t).
Proof.
  intros [M0 W0 Query Mom Step]. induction t as [|t IH]; intros Ht.
  - rewrite noise_step, Mom, M0, Query, W0 by easy.
    replace (w 1%nat ⊕ _) with (w 1%nat) by vector. unfold noise. cbn [vsum pow].
    replace (_ ⊖ _) with (@origin Y) by vector. rewrite norm_origin. lra.
  - specialize (IH ltac:(lia)). set (u := w (S (S t)) ⊖ w (S t)).
    assert (Hu : ‖u‖ <= eta).
    { unfold u. rewrite norm_sym, (Step (S t)) by lia. replace (_ ⊖ _) with (eta ⊙ direction (m (S t))) by vector.
      rewrite norm_scale_pos by lra. pose proof (direction_norm (m (S t))). nra. }
    pose proof (drift_step (w (S (S t))) u Hu) as New. unfold u in New. rewrite <- Query in New by easy.
    replace (w (S (S t)) ⊖ (w (S (S t)) ⊖ w (S t))) with (w (S t)) in New by vector.
    times (1 - alpha) IH. rewrite <- norm_scale_pos in IH by lra.
    eapply Rle_trans; [apply norm_split|eapply Rle_trans; [exact (Rplus_le_compat _ _ _ _ IH New)|simpl; lra]].
    rewrite (noise_step _ _ _ _ (S t)), (Mom (S t)) by easy. cbn [pow]. vector.
Qed.

End Momentum.
