(* Freedman's inequality, and with it Lemma 11 with one variance budget for all times. *)
From Tailbound Require Export Trees Formulas.
From Tailbound Require Import Calculus.

Lemma bernstein_le b b' v v' x x' : 0 <= b <= b' -> 0 <= v <= v' -> 0 <= x <= x' -> bernstein b v x <= bernstein b' v' x'.
Proof.
  intros. unfold bernstein. apply Rplus_le_compat; [nra|]. apply sqrt_le_1_alt. nra.
Qed.

Definition variance_sum {Z} (P : tree Z) (X : list Z -> Z -> R) : list Z -> R :=
  total (fun k _ => mean (P k) (fun z => X k z ^ 2)).

Lemma variance_sum_past {Z} (P : tree Z) X t h : variance_sum P X (past t h) <= variance_sum P X h.
Proof. apply total_past. intros. apply mean_nonneg. intros. sign. Qed.

Section Freedman.
Context {Z : Type} (P : tree Z).
Variables (T : nat) (X : list Z -> Z -> R) (b v : R).

Hypothesis centred : forall h, (length h < T)%nat -> mean (P h) (X h) = 0.
Hypothesis bounded : forall h z, (length h < T)%nat -> X h z <= b.
Hypothesis variance : forall h, length h = T -> variance_sum P X h <= v.
Hypotheses (b0 : 0 < b) (v0 : 0 <= v).

(* Freedman's own form, which speaks of the times at which the variance is still within its budget. *)
Lemma freedman_budget x : 0 < x -> likely P T (exp (- x))
  (fun h => forall t, (t <= T)%nat -> variance_sum P X (past t h) <= v -> total X (past t h) <= bernstein b v x).
Proof.
  intros Hx. destruct (bernstein_rate b v x b0 v0 Hx) as (l & Hl & Rate).
  set (psi := excess (l * b) / b ^ 2) in *. assert (0 <= psi) by (unfold psi; sign).
  eapply likely_imp.
  - apply (chernoff P T (fun h => exp (l * total X h)) (fun h => psi * mean (P h) (fun z => X h z ^ 2))).
    + intros. sign.
    + simpl. now rewrite Rmult_0_r, exp_0.
    + intros h Hh. cbn [total]. set (e := exp (l * total X h)). assert (0 < e) by apply exp_pos.
      eapply Rle_trans; [apply (mean_affine2 _ _ e (e * l) (X h) (e * psi) (fun z => X h z ^ 2))|].
      * intros z. rewrite Rmult_plus_distr_l, exp_plus. fold e.
        pose proof (excess_scaled _ b l b0 ltac:(lra) (bounded h z Hh)) as E. fold psi in E. times e E. unfold excess in E. lra.
      * rewrite centred by easy. pose proof (exp_ineq1_le (psi * mean (P h) (fun z => X h z ^ 2))) as E. times e E. lra.
  - cbv beta. intros h Hh Small t Ht Var. specialize (Small t Ht). apply exp_lt_inv in Small. rewrite total_scale in Small.
    times psi Var. apply Rmult_le_reg_l with l; [easy|]. unfold bernstein, variance_sum in *. lra.
Qed.

Lemma freedman_exponent x : 0 < x ->
  likely P T (exp (- x)) (fun h => forall t, (t <= T)%nat -> total X (past t h) <= bernstein b v x).
Proof.
  intros. eapply likely_imp; [now apply freedman_budget|]. intros h Hh Small t Ht. apply Small; [easy|].
  eapply Rle_trans; [apply variance_sum_past|auto].
Qed.

Theorem freedman delta : 0 < delta < 1 ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> total X (past t h) <= freedman_bound b v delta).
Proof.
  intros Hd. eapply likely_level; [now apply freedman_exponent, log_level_pos|]. rewrite exp_level; lra.
Qed.

(* The paper's constants. Its variance sum stops at t, which Refutations.v shows to be wrong. *)
Theorem lemma_11 delta : 0 < delta < 1 ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> total X (past t h) <= lemma11_bound b v delta).
Proof.
  intros Hd. eapply likely_imp; [now apply freedman|]. intros h _ H t Ht. specialize (H t Ht).
  pose proof (log_level_pos 1 delta Hd). unfold freedman_bound, bernstein, lemma11_bound in *. nra.
Qed.
End Freedman.
