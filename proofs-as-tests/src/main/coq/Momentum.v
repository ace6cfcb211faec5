(* The two algorithms along one path, and the drift of their momentum (M1). *)
From Tailbound Require Export Taylor Formulas.

(* Algorithm 1 asks for the gradient at the iterate. Algorithm 2 extrapolates along the last step. *)
Inductive method := Nsgd | Nigt.

Definition lead (a : method) (alpha : R) : R := match a with Nsgd => 0 | Nigt => (1 - alpha) / alpha end.

Definition sharp_drift (a : method) (L rho eta alpha : R) : R :=
  match a with Nsgd => nsgd_drift_sharp L eta alpha | Nigt => nigt_drift_sharp rho eta alpha end.

Lemma norm_exact {V : Normed} (u v : V) : u = v -> ‖u ⊖ v‖ <= 0.
Proof. intros ->. rewrite <- (@norm_origin V). right. f_equal. vector. Qed.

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

(* The drift of the momentum needs less: only L for Algorithm 1, and only rho for Algorithm 2. *)
Definition slowly_varying (a : method) (grad : X -> Y) (L rho : R) : Prop :=
  match a with
  | Nsgd => 0 <= L /\ lipschitz grad L
  | Nigt => 0 <= rho /\ exists hess, is_hessian grad hess /\ hessian_lipschitz hess rho
  end.

Lemma regular_varies {a F grad L rho} : regular a F grad L rho -> slowly_varying a grad L rho.
Proof. intros []. destruct a; simpl; auto. Qed.

(* M_t, the noise that the momentum has gathered. *)
Definition noise (grad : X -> Y) (alpha : R) (g : nat -> Y) (x : nat -> X) (t : nat) : Y :=
  vsum (fun j => alpha * (1 - alpha) ^ (t - j) ⊙ (g j ⊖ grad (x j))) t.

Lemma noise_step grad alpha g x t :
  noise grad alpha g x (S t) = (1 - alpha) ⊙ noise grad alpha g x t ⊕ alpha ⊙ (g (S t) ⊖ grad (x (S t))).
Proof.
  unfold noise. cbn [vsum]. rewrite <- vsum_scale, Nat.sub_diag. f_equal; [|vector].
  apply vsum_ext. intros j Hj. replace (S t - j)%nat with (S (t - j)) by lia. cbn [pow]. vector.
Qed.

(* The momentum's error, less the noise and the fading effect of starting from 0. *)
Definition residual (grad : X -> Y) (alpha : R) (g m : nat -> Y) (w x : nat -> X) (t : nat) : Y :=
  m t ⊖ grad (w t) ⊕ (1 - alpha) ^ t ⊙ grad (w 1%nat) ⊖ noise grad alpha g x t.

Lemma residual_first grad alpha g m w x : x 1%nat = w 1%nat -> m O = origin ->
  residual grad alpha g m w x 1 = m 1%nat ⊖ ((1 - alpha) ⊙ m O ⊕ alpha ⊙ g 1%nat).
Proof. intros X1 M0. unfold residual. rewrite noise_step, M0, X1. unfold noise. cbn [vsum]. vector. Qed.

Lemma error_parts grad alpha g m w x G t : alpha <= 1 -> ‖grad (w 1%nat)‖ <= G ->
  ‖m t ⊖ grad (w t)‖ <= (1 - alpha) ^ t * G + ‖residual grad alpha g m w x t‖ + ‖noise grad alpha g x t‖.
Proof.
  intros Ha HG. times ((1 - alpha) ^ t) HG. rewrite <- norm_scale_pos in HG by sign. set (start := _ ⊙ grad _) in HG.
  pose proof (norm_sub (noise grad alpha g x t) start).
  eapply Rle_trans; [apply (norm_split (residual grad alpha g m w x t) (noise grad alpha g x t ⊖ start))|lra].
  unfold residual, start. vector.
Qed.

Lemma step_within (w d : X) eta : 0 <= eta -> ‖d‖ <= 1 -> ‖w ⊖ eta ⊙ d ⊖ w‖ <= eta.
Proof. intros. replace (_ ⊖ w) with (-1 ⊙ eta ⊙ d) by vector. rewrite norm_opp, norm_scale_pos; nra. Qed.

Theorem step_length (w : X) (m : Y) eta : 0 <= eta ->
  let w' := w ⊖ eta ⊙ direction m in ⟨m, w ⊖ w'⟩ = eta * ‖m‖ /\ (m <> origin -> ‖w ⊖ w'‖ = eta).
Proof.
  intros He w'. replace (w ⊖ w') with (eta ⊙ direction m) by (unfold w'; vector).
  rewrite pairing_scale_r, direction_attains, norm_scale_pos by easy. split; [easy|].
  intros. rewrite direction_unit by easy. ring.
Qed.

Variables (a : method) (grad : X -> Y) (L rho alpha eta : R).
Hypotheses (HF : slowly_varying a grad L rho) (Ha : 0 < alpha <= 1) (He : 0 <= eta).

Lemma sharp_drift_nonneg : 0 <= sharp_drift a L rho eta alpha.
Proof. destruct a, HF; simpl; unfold nsgd_drift_sharp, nigt_drift_sharp; sign. Qed.

(* The bias that one step adds, where u is the step that led to w. *)
Lemma drift_step w u : ‖u‖ <= eta ->
  ‖(1 - alpha) ⊙ grad (w ⊖ u) ⊕ alpha ⊙ grad (w ⊕ lead a alpha ⊙ u) ⊖ grad w‖ <= alpha * sharp_drift a L rho eta alpha.
Proof.
  intros Hu. destruct a; simpl.
  - destruct HF as [L0 HL]. replace (w ⊕ 0 ⊙ u) with w by vector.
    replace (_ ⊖ grad w) with ((1 - alpha) ⊙ (grad (w ⊖ u) ⊖ grad w)) by vector. rewrite norm_scale_pos by lra.
    pose proof (HL (w ⊖ u) w) as H. replace (w ⊖ u ⊖ w) with (-1 ⊙ u) in H by vector. rewrite norm_opp in H.
    times (1 - alpha) H. times ((1 - alpha) * L) Hu.
    replace (alpha * _) with ((1 - alpha) * L * eta) by (unfold nsgd_drift_sharp; field; lra). lra.
  - destruct HF as (rho0 & hess & Hess & Lip).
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

(* The momentum's update may be off by eps. *)
Lemma residual_step g m w x t b eps :
  ‖w (S t) ⊖ w t‖ <= eta -> x (S t) = w (S t) ⊕ lead a alpha ⊙ (w (S t) ⊖ w t) ->
  ‖m (S t) ⊖ ((1 - alpha) ⊙ m t ⊕ alpha ⊙ g (S t))‖ <= eps -> ‖residual grad alpha g m w x t‖ <= b ->
  ‖residual grad alpha g m w x (S t)‖ <= (1 - alpha) * b + alpha * sharp_drift a L rho eta alpha + eps.
Proof.
  intros Hu Query Mom Old. pose proof (drift_step (w (S t)) _ Hu) as New. rewrite <- Query in New.
  replace (w (S t) ⊖ (w (S t) ⊖ w t)) with (w t) in New by vector.
  times (1 - alpha) Old. rewrite <- norm_scale_pos in Old by lra.
  pose proof (Rle_trans _ _ _ (norm_add _ _) (Rplus_le_compat _ _ _ _ Old New)) as Both.
  eapply Rle_trans; [apply norm_split|exact (Rplus_le_compat _ _ _ _ Both Mom)].
  unfold residual. rewrite noise_step. cbn [pow]. vector.
Qed.

(* (M1) at time t+1, for any steps of length at most eta. *)
Lemma residual_bounded T g m w x eps : m O = origin -> x 1%nat = w 1%nat ->
  (forall t, (t < T)%nat -> ‖m (S t) ⊖ ((1 - alpha) ⊙ m t ⊕ alpha ⊙ g (S t))‖ <= eps) ->
  (forall t, (1 <= t < T)%nat -> ‖w (S t) ⊖ w t‖ <= eta /\ x (S t) = w (S t) ⊕ lead a alpha ⊙ (w (S t) ⊖ w t)) ->
  forall t, (t < T)%nat -> ‖residual grad alpha g m w x (S t)‖ <= sharp_drift a L rho eta alpha * (1 - (1 - alpha) ^ t) + eps / alpha.
Proof.
  intros M0 X1 Mom Step. induction t as [|t IH]; intros Ht.
  - specialize (Mom O Ht). rewrite residual_first by easy. pose proof (Rle_trans _ _ _ (norm_nonneg _) Mom).
    assert (eps <= eps / alpha) by (apply le_div; nra). lra.
  - eapply Rle_trans; [apply residual_step; [apply Step|apply Step|apply Mom|apply IH]; lia|]. simpl. right. field. lra.
Qed.

Theorem momentum_drift T g m w x : run a alpha eta T g m w x -> forall t, (t < T)%nat ->
  ‖residual grad alpha g m w x (S t)‖ <= sharp_drift a L rho eta alpha * (1 - (1 - alpha) ^ t).
Proof.
  intros [M0 W0 Query Mom Step] t Ht. eapply Rle_trans; [apply (residual_bounded T g m w x 0); auto|lra].
  - rewrite Query, W0 by lia. vector.
  - intros. now apply norm_exact, Mom.
  - intros i Hi. split; [rewrite Step by lia; apply step_within, direction_norm; easy|apply Query; lia].
Qed.

End Momentum.

(* (M1) under a schedule, where eta t is the step that follows the t-th gradient. The bound starts at 0
   and follows the momentum's own recursion. *)
Theorem momentum_drift_scheduled {B : DualPair} a (grad : primal B -> dual B) L rho alpha (eta bound : nat -> R) g m w x :
  slowly_varying a grad L rho -> 0 < alpha <= 1 -> (forall t, 0 <= eta t) ->
  m O = origin -> x 1%nat = w 1%nat -> bound 1%nat = 0 ->
  (forall t, m (S t) = (1 - alpha) ⊙ m t ⊕ alpha ⊙ g (S t)) ->
  (forall t, (1 <= t)%nat ->
    w (S t) = w t ⊖ eta t ⊙ direction (m t) /\ x (S t) = w (S t) ⊕ lead a alpha ⊙ (w (S t) ⊖ w t) /\
    bound (S t) = (1 - alpha) * bound t + alpha * sharp_drift a L rho (eta t) alpha) ->
  forall t, (1 <= t)%nat -> ‖residual grad alpha g m w x t‖ <= bound t.
Proof.
  intros HF Ha He M0 X1 B1 Mom Step. induction 1 as [|t Ht IH]; [rewrite B1, residual_first by easy; now apply norm_exact|].
  destruct (Step t Ht) as (W & Q & ->). rewrite <- Rplus_0_r. apply (residual_step a grad L rho alpha (eta t)); auto using norm_exact.
  rewrite W. now apply step_within, direction_norm.
Qed.
