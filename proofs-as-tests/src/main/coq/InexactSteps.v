(* Theorem 2 when each update of the momentum and of the iterate is off by a bounded amount. *)
From Tailbound Require Export LogFree.

Section Runs.
Context {B : DualPair} {Z : Type}.

(* [step w m g w' m'] relates the iterate and the momentum before the gradient g to those after it. *)
Definition step_rule := primal B -> dual B -> dual B -> primal B -> dual B -> Prop.

Definition inexact_step (alpha eta tau eps_m eps_w : R) : step_rule := fun w m g w' m' =>
  ‖m' ⊖ ((1 - alpha) ⊙ m ⊕ alpha ⊙ clip tau g)‖ <= eps_m /\ ‖w' ⊖ (w ⊖ eta ⊙ direction m')‖ <= eps_w.

(* w h and m h are the values stored after the history h. *)
Fixpoint obeys (step : step_rule) (oracle : primal B -> Z -> dual B) (w : list Z -> primal B) (m : list Z -> dual B) h : Prop :=
  match h with
  | [] => m [] = origin
  | z :: k => obeys step oracle w m k /\ step (w k) (m k) (oracle (w k) z) (w h) (m h)
  end.

Lemma obeys_past step oracle w m h t : obeys step oracle w m h -> obeys step oracle w m (past t h).
Proof.
  unfold past. generalize (length h - t)%nat. intros n. revert h. induction n; [easy|]. intros [|z h] Run; [easy|]. apply IHn, Run.
Qed.

Lemma obeys_weaker (step step' : step_rule) oracle w m h : (forall w m g w' m', step w m g w' m' -> step' w m g w' m') ->
  obeys step oracle w m h -> obeys step' oracle w m h.
Proof. intros Weaker. induction h; [easy|]. intros []. split; auto. Qed.

Lemma inexact_length (w w' : primal B) m eta eps : 0 <= eta -> ‖w' ⊖ (w ⊖ eta ⊙ direction m)‖ <= eps -> ‖w' ⊖ w‖ <= eta + eps.
Proof.
  intros He Off. eapply Rle_trans; [apply norm_split|exact (Rplus_le_compat _ _ _ _ (step_within w _ eta He (direction_norm m)) Off)]. vector.
Qed.

Lemma descent_despite_error F grad L (w w' : primal B) m eta eps : is_gradient F grad -> lipschitz grad L -> 0 <= L -> 0 <= eta ->
  ‖w' ⊖ (w ⊖ eta ⊙ direction m)‖ <= eps ->
  F w' <= F w - (eta - eps) * ‖grad w‖ + 2 * eta * ‖m ⊖ grad w‖ + L * (eta + eps) ^ 2 / 2.
Proof.
  intros Grad Lip L0 He Off. pose proof (taylor_first_order _ _ _ Grad Lip w w') as Taylor. apply abs_le, proj2 in Taylor.
  pose proof (pow_incr _ _ 2 (conj (norm_nonneg _) (inexact_length _ _ _ _ _ He Off))) as Short. times L Short.
  pose proof (holder (grad w) (w' ⊖ (w ⊖ eta ⊙ direction m))) as Stray. times (‖grad w‖) Off.
  pose proof (holder_unit (m ⊖ grad w) _ (direction_norm m)) as Aim. apply abs_le, proj2 in Aim. times eta Aim.
  pose proof (norm_near (grad w) m) as Size. rewrite norm_sym in Size. times eta Size.
  autorewrite with pairing in Taylor, Stray, Aim. rewrite direction_attains in Aim. lra.
Qed.
End Runs.

Section Inexact.
Context {B : DualPair} {Z : Type} (P : tree Z).
Variables (F : primal B -> R) (grad : primal B -> dual B) (oracle : primal B -> Z -> dual B) (w : list Z -> primal B) (m : list Z -> dual B).
Variables (G p L rho gap C delta alpha eta eps_m eps_w : R) (T : nat).
Hypothesis HS : setting P F grad oracle (w []) G p L rho gap C T delta Nsgd.
Hypotheses (Ha : 0 < alpha <= 1) (He : 0 <= eps_w < eta).

Let tau := clip_level G alpha p.
Let follows := obeys (inexact_step alpha eta tau eps_m eps_w) oracle w m.
Let drift := rounded_drift L eta alpha eps_m eps_w.

Lemma inexact_error h t : follows h -> (1 <= t <= length h)%nat ->
  ‖m (past t h) ⊖ grad (w (past (t - 1) h))‖ <= (1 - alpha) ^ t * G + (drift + ‖clipped_noise oracle grad G p alpha w h t‖).
Proof.
  intros Run Ht. destruct HS as [_ HF HO _ _ _]. assert (Reach : 0 <= eta + eps_w) by lra.
  set (g t := latest (fun k z => clip tau (oracle (w k) z)) (past t h)). set (x t := w (past (t - 1) h)).
  eapply Rle_trans; [apply (error_parts grad alpha g (fun t => m (past t h)) x x G t (proj2 Ha) (oracle_gradient _ _ _ _ _ HO _))|].
  rewrite Rplus_assoc. apply Rplus_le_compat_l, Rplus_le_compat_r. destruct t as [|t]; [lia|].
  eapply Rle_trans; [apply (residual_bounded Nsgd grad L rho alpha (eta + eps_w) (regular_varies HF) Ha (length h)) with (eps := eps_m); [..|lia]|].
  - pose proof (obeys_past _ _ _ _ h 0 Run) as Start. now rewrite past_0 in *.
  - easy.
  - intros i Hi. pose proof (obeys_past _ _ _ _ h (S i) Run) as Step. unfold g. destruct (past_step i h Hi) as [z E]. rewrite E in *. apply Step.
  - intros [|i] Hi; [lia|]. split; [|cbn [lead]; vector]. pose proof (obeys_past _ _ _ _ h (S i) Run) as Step.
    unfold x. cbn [Nat.sub]. rewrite Nat.sub_0_r. destruct (past_step i h ltac:(lia)) as [z E]. rewrite E in *.
    eapply inexact_length; [lra|apply Step].
  - pose proof (sharp_drift_nonneg Nsgd grad L rho alpha _ (regular_varies HF) Ha Reach) as Pos. times ((1 - alpha) ^ t) Pos.
    unfold drift, rounded_drift. cbn [sharp_drift] in *. lra.
Qed.

Lemma inexact_average h E : length h = T -> follows h -> sum (fun t => ‖clipped_noise oracle grad G p alpha w h t‖) T <= INR T * E ->
  sum (fun t => ‖grad (w (past (t - 1) h))‖) T / INR T <= rounded_average_bound (INR T) alpha eta eps_w G L gap (drift + E).
Proof.
  intros Hh Run Small. destruct HS as [_ [Grad Lip L0 _] [_ _ HG _] Gap HT _]. apply le_div; [lra|]. rewrite Rmult_comm.
  apply (average_descent (fun t => F (w (past (t - 1) h))) _ (fun t => drift + ‖clipped_noise oracle grad G p alpha w h t‖)); auto; try lra.
  - intros t Ht. pose proof (inexact_error h t Run ltac:(lia)) as Error. times (2 * eta) Error. destruct t as [|t]; [lia|].
    pose proof (obeys_past _ _ _ _ h (S t) Run) as Step. cbn [Nat.sub] in *. rewrite Nat.sub_0_r in *.
    destruct (past_step t h ltac:(lia)) as [z Next]. rewrite Next in *.
    pose proof (descent_despite_error F grad L _ _ _ eta eps_w Grad Lip L0 ltac:(lra) (proj2 (proj2 Step))). lra.
  - cbn [Nat.sub]. rewrite past_0. apply Gap.
  - rewrite sum_plus, sum_const. lra.
Qed.

Theorem theorem_2_inexact K : K = k_sharp (INR T) delta p alpha C \/ K = k_log_free (INR T) delta p alpha C ->
  likely P T delta (fun h => follows h -> sum (fun t => ‖grad (w (past (t - 1) h))‖) T / INR T
    <= rounded_average_bound (INR T) alpha eta eps_w G L gap (error_level drift G K alpha p)).
Proof.
  pose proof HS as [HV _ HO _ HT Hd]. intros [-> | ->].
  - apply (likely_imp _ _ _ _ _ (momentum_noise P oracle grad G p C alpha w HO HV Ha T delta HT Hd)).
    intros h Hh Small%sum_le Run. rewrite sum_const in Small. now apply inexact_average.
  - apply (likely_imp _ _ _ _ _ (momentum_noise_average P oracle grad G p C alpha w T delta HO HV Ha HT Hd)).
    intros h Hh Small Run. now apply inexact_average.
Qed.
End Inexact.
