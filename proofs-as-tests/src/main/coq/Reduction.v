(* Lemma 10: a sum of vectors is controlled by a sum of scalars, each a linear function of the new vector. *)
From Tailbound Require Export Spaces.

(* It must be 1 or -1 at 0. Refutations.v shows what happens with the value 0. *)
Definition sign_of (a : R) : R := if Rle_dec 0 a then 1 else -1.

Section Reduction.
Context {V : Normed}.
Variables (N : V -> V -> R) (sgn : R -> R).

(* s_t, from the sum a of the earlier scalars, the sum s of the earlier vectors, and the new vector x. *)
Definition reduce (a : R) (s x : V) : R := if Req_EM_T (‖s‖) 0 then 0 else sgn a * N s x.

(* s_1 + ... + s_n *)
Fixpoint reduced_sum (X : nat -> V) (n : nat) : R :=
  match n with O => 0 | S k => reduced_sum X k + reduce (reduced_sum X k) (vsum X k) (X (S k)) end.
End Reduction.

Section Bound.
Context {V : Normed}.
Variables (N : V -> V -> R) (r C : R).
Hypotheses (HN : smooth_with N r C) (Hr : 1 <= r).

Theorem reduction_contracts a s : functional (reduce N sign_of a s).
Proof.
  unfold functional, linear, reduce. destruct (smooth_linear _ _ _ HN s) as [Add Scale].
  destruct (Req_EM_T (‖s‖) 0); repeat split; intros; rewrite ?Add, ?Scale, ?Rabs_R0; try sign.
  pose proof (smooth_bounded _ _ _ HN s x) as H. rewrite abs_le in *. unfold sign_of. destruct (Rle_dec 0 a); lra.
Qed.

Lemma reduction_step a s x w : 0 <= w -> ‖s‖ <= Rabs a + pw (C * w) (1 / r) ->
  ‖s ⊕ x‖ <= Rabs (a + reduce N sign_of a s x) + pw (C * (w + pw (‖x‖) r)) (1 / r).
Proof.
  intros Hw Old. pose proof (smooth_constant _ _ _ HN) as HC. set (a' := Rabs (a + _)).
  assert (Ha : 0 <= a') by apply Rabs_pos. assert (0 <= C * w) by sign. assert (0 <= C * pw (‖x‖) r) by sign.
  unfold reduce in a'. destruct (Req_EM_T (‖s‖) 0) as [E|_].
  - enough (‖x‖ <= pw (C * (w + pw (‖x‖) r)) (1 / r)) by (pose proof (norm_add s x); lra).
    rewrite <- (root_pw (‖x‖) r) at 1 by sign. apply pw_le; [sign|]. times (pw (‖x‖) r) HC. lra.
  - assert (Move : Rabs a + N s x <= a').
    { unfold a', sign_of, Rabs. destruct (Rle_dec 0 a), (Rcase_abs a); destruct (Rcase_abs _); lra. }
    apply (le_of_pw _ _ r); [sign..|].
    pose proof (smooth_expansion _ _ _ HN s x). pose proof (pw_tangent (‖s‖ + N s x) (‖s‖) r Hr (norm_nonneg s)).
    assert (pw (‖s‖ + N s x) r <= pw (a' + pw (C * w) (1 / r)) r) by (apply pw_le; lra).
    pose proof (pw_increments a' (pw (C * w) (1 / r)) (pw (C * (w + pw (‖x‖) r)) (1 / r)) r Hr Ha) as I.
    rewrite !pw_root in I by lra. lapply I; [lra|]. split; [|apply pw_le]; sign.
Qed.

(* The paper's bound has an extra term under the root, which is not needed. *)
Theorem lemma_10_sharp X n : ‖vsum X n‖ <= Rabs (reduced_sum N sign_of X n) + pw (C * sum (fun t => pw (‖X t‖) r) n) (1 / r).
Proof. induction n; simpl; [rewrite norm_origin; sign|apply reduction_step; sign]. Qed.

(* The extra term is the largest |X_t|^r, but anything non-negative will do. *)
Theorem lemma_10 X n largest : 0 <= largest ->
  ‖vsum X n‖ <= Rabs (reduced_sum N sign_of X n) + pw (largest + C * sum (fun t => pw (‖X t‖) r) n) (1 / r).
Proof. intros. eapply Rle_trans; [apply lemma_10_sharp|]. apply Rplus_le_compat_l, pw_le; sign. Qed.

End Bound.
