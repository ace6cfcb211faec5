(* Pinelis's inequality for martingales in a (2,C)-smooth space, and Lemma 12. *)
From Tailbound Require Export Freedman.
From Tailbound Require Import Calculus.

Lemma cosh_lower x : exp x / 2 < cosh x.
Proof. unfold cosh. pose proof (exp_pos (- x)). lra. Qed.

Lemma cosh_pos x : 0 < cosh x.
Proof. unfold cosh. sign. Qed.
#[export] Hint Resolve cosh_pos : sign.

(* One step of the argument: the linear term of (7) averages to zero. *)
Theorem pinelis_step {Z} {V : Normed} C (m : law Z) (Y : Z -> V) (x : V) l : smooth V 2 C -> 0 <= l -> vmean m Y = origin ->
  mean m (fun z => cosh (l * ‖x ⊕ Y z‖)) <= cosh (l * ‖x‖) * (1 + C * mean m (fun z => excess (l * ‖Y z‖))).
Proof.
  intros [N HN] Hl Centred. set (a := l * ‖x‖).
  eapply Rle_trans; [apply (mean_affine2 _ _ (cosh a) (sinh a * l) (fun z => N x (Y z)) (C * cosh a) (fun z => excess (l * ‖Y z‖)))|].
  - intros z. rewrite (Rmult_assoc (sinh a)). apply cosh_step; unfold a; [sign|apply HN| |].
    + pose proof (norm_add x (Y z)) as A. pose proof (norm_near x (x ⊕ Y z)) as B.
      replace (x ⊖ (x ⊕ Y z)) with (-1 ⊙ Y z) in B by vector. rewrite norm_opp in B.
      times l A. times l B. apply abs_le. lra.
    + pose proof (smooth_square HN x (Y z)) as E. times (l ^ 2) E. lra.
  - rewrite (vmean_linear m (N x)), Centred, (linear_origin (N x)) by apply HN. lra.
Qed.

(* Martingale differences up to time T, of norm at most b, whose conditional variances sum to at most v. *)
Record differences {Z} {V : Normed} (P : tree Z) (T : nat) (Y : list Z -> Z -> V) (b v : R) : Prop := {
  differences_centred : forall h, (length h < T)%nat -> vmean (P h) (Y h) = origin;
  differences_bounded : forall h z, (length h < T)%nat -> ‖Y h z‖ <= b;
  differences_variance : forall h, length h = T -> variance_sum P (fun k z => ‖Y k z‖) h <= v }.

Section Pinelis.
Context {Z : Type} {V : Normed} (P : tree Z).
Variables (T : nat) (Y : list Z -> Z -> V) (b v C : R).
Hypotheses (HV : smooth V 2 C) (HY : differences P T Y b v) (b0 : 0 < b).

Let spent := variance_sum P (fun h z => ‖Y h z‖).

Section Budget.
Hypothesis centred : forall h, (length h < T)%nat -> vmean (P h) (Y h) = origin.
Hypothesis bounded : forall h z, (length h < T)%nat -> ‖Y h z‖ <= b.

Lemma pinelis_exponent l c : 0 < l -> likely P T (2 * exp (- c)) (fun h => forall t, (t <= T)%nat ->
  spent (past t h) <= v -> l * ‖vtotal Y (past t h)‖ < c + excess (l * b) / b ^ 2 * (C * v)).
Proof.
  intros Hl. pose proof (smooth_ge_1 HV) as HC.
  set (psi := excess (l * b) / b ^ 2). assert (0 <= psi) by (unfold psi; sign).
  replace (2 * exp (- c)) with (exp (- (c - ln 2))) by (rewrite <- (exp_ln 2) at 2 by lra; rewrite <- exp_plus; f_equal; ring).
  eapply likely_imp.
  - apply (chernoff P T (fun h => cosh (l * ‖vtotal Y h‖)) (fun h => C * psi * mean (P h) (fun z => ‖Y h z‖ ^ 2))).
    + intros. sign.
    + simpl. now rewrite norm_origin, Rmult_0_r, cosh_0.
    + intros h Hh. cbn [vtotal]. eapply Rle_trans; [apply (pinelis_step C); auto; lra|].
      apply Rmult_le_compat_l; [sign|]. eapply Rle_trans; [|apply exp_ineq1_le].
      rewrite Rmult_assoc. apply Rplus_le_compat_l, Rmult_le_compat_l; [lra|].
      rewrite <- mean_scale. apply mean_le. intros z. apply excess_scaled; auto; lra.
  - cbv beta. intros h Hh Small t Ht Var. specialize (Small t Ht). rewrite total_scale in Small.
    apply (Rlt_trans _ _ _ (cosh_lower _)) in Small.
    rewrite <- (exp_ln 2) in Small at 1 by lra. unfold Rdiv in Small. rewrite <- exp_Ropp, <- exp_plus in Small.
    apply exp_lt_inv in Small. times (C * psi) Var. unfold spent, variance_sum in Var. lra.
Qed.

Lemma pinelis_budget delta : 0 <= v -> 0 < delta < 2 -> likely P T delta
  (fun h => forall t, (t <= T)%nat -> spent (past t h) <= v -> ‖vtotal Y (past t h)‖ <= pinelis_bound b v C delta).
Proof.
  intros Hv Hd. pose proof (smooth_ge_1 HV) as HC.
  destruct (bernstein_rate b (C * v) _ b0 ltac:(sign) (log_level_pos 2 delta Hd)) as (l & Hl & Rate).
  eapply likely_imp; [eapply likely_level; [apply (pinelis_exponent l (ln (2 / delta)) Hl)|rewrite exp_level; lra]|].
  intros h _ Small t Ht Var. specialize (Small t Ht Var). apply Rmult_le_reg_l with l; [easy|].
  unfold pinelis_bound, bernstein. lra.
Qed.
End Budget.

Lemma within_budget t h : length h = T -> spent (past t h) <= v.
Proof. intros. eapply Rle_trans; [apply variance_sum_past|now apply HY]. Qed.

Theorem pinelis_bennett y : 0 < v -> 0 < y ->
  probability P T (fun h => exists t, (t <= T)%nat /\ y <= ‖vtotal Y (past t h)‖) <= bennett_tail b v C y.
Proof.
  intros Hv Hy. pose proof (smooth_ge_1 HV) as HC. unfold bennett_tail.
  set (u := b * y / (C * v)). assert (0 < u) by (unfold u; sign).
  assert (Hl : 0 < ln (1 + u) / b) by (apply Rdiv_lt_0_compat; [apply ln_pos|]; lra).
  destruct HY as [Centred Bounded _]. pose proof (pinelis_exponent Centred Bounded _ (C * v / b ^ 2 * bennett_h u) Hl) as E.
  eapply likely_imp with (B := fun h => ~ exists t, (t <= T)%nat /\ y <= ‖vtotal Y (past t h)‖) in E.
  - unfold likely in E. rewrite probability_not in E. lra.
  - intros h Hh Small (t & Ht & Big). specialize (Small t Ht (within_budget t h Hh)). times (ln (1 + u) / b) Big.
    replace (ln (1 + u) / b * b) with (ln (1 + u)) in Small by (field; lra).
    unfold excess, bennett_h in Small. rewrite exp_ln in Small by lra.
    apply (Rlt_not_le _ _ Small). eapply Rle_trans; [|exact Big]. generalize (ln (1 + u)). intros. right. unfold u. field. lra.
Qed.

Theorem pinelis delta : 0 <= v -> 0 < delta < 2 ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ <= pinelis_bound b v C delta).
Proof.
  intros Hv Hd. eapply likely_imp; [apply pinelis_budget; auto; apply HY|].
  intros h Hh Small t Ht. now apply Small, within_budget.
Qed.
End Pinelis.

(* Lemma 12, with the variances summed to T whatever the time t. *)
Theorem lemma_12 {Z} {H : Hilbert} (P : tree Z) T (Y : list Z -> Z -> H) b v delta :
  differences P T Y b v -> 0 < b -> 0 <= v -> 0 < delta < 1 / 3 ->
  likely P T (3 * delta) (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ <= lemma12_bound b v delta).
Proof.
  intros HY Hb Hv Hd.
  eapply likely_imp; [eapply likely_level; [apply (pinelis P T Y b v 1 (hilbert_smooth H) HY Hb (2 * delta))|]; lra|].
  intros h _ Small t Ht. eapply Rle_trans; [now apply Small|]. unfold pinelis_bound, lemma12_bound.
  replace (2 / (2 * delta)) with (1 / delta) by (field; lra).
  pose proof (log_level_pos 1 delta ltac:(lra)). pose proof (Rmax_r 1 (ln (1 / delta))). set (l := Rmax _ _) in *.
  apply Rplus_le_compat; [nra|]. assert (0 <= v * l) by sign. apply sqrt_le_of_sq; [sign|].
  rewrite Rpow_mult_distr, sqrt_sq by easy. nra.
Qed.
