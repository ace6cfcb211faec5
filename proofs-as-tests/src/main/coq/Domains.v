(* Concrete domains for the online learners: the unit ball of any Hilbert space, and boxes in R^n. *)
From Tailbound Require Export Regret Sequences Clip.

Section Ball.
Context {H : Hilbert}.

Definition unit_ball (x : H) : Prop := ‖x‖ <= 1.

Definition ball_step (theta : R) (w m : H) : H :=
  if Req_EM_T theta 0 then -1 ⊙ normalise H m else clip 1 (w ⊖ / theta ⊙ m).

Theorem ball_is_domain : convex_set unit_ball /\ diameter unit_ball 2 /\ forall theta w m, steps unit_ball theta w m (ball_step theta w m).
Proof.
  unfold unit_ball. repeat split.
  - intros x y s Hx Hy Hs. eapply Rle_trans; [apply (norm_split ((1 - s) ⊙ x) (s ⊙ y)); vector|]. rewrite !norm_scale_pos; nra.
  - intros x y Hx Hy. pose proof (norm_sub x y). lra.
  - intros. unfold steps, ball_step. destruct (Req_EM_T theta 0); split.
    + rewrite norm_opp. apply normalise_norm.
    + intros u Hu. rewrite inner_scale_r, normalise_attains. pose proof (@holder_unit (self_dual H) m u Hu) as P.
      apply abs_le in P. simpl in P. lra.
    + apply clip_le. lra.
    + intros u Hu. set (y := w ⊖ _). rewrite norm_sym, (proj2 (clip_norms 1 y Rlt_0_1)).
      pose proof (norm_near y u). apply Rmax_lub; sign.
Qed.

Lemma origin_inside : unit_ball origin.
Proof. unfold unit_ball. rewrite norm_origin. lra. Qed.

End Ball.

Definition real_normed : Normed.
Proof.
  refine {| vector := R; origin := 0; add := Rplus; scale := Rmult; norm := Rabs; norm_add := Rabs_triang; norm_scale := Rabs_mult |};
    try abstract (intros; ring).
  abstract (intros x; unfold Rabs; destruct (Rcase_abs x); lra).
Defined.

Definition line : Hilbert.
Proof.
  refine (Build_Hilbert real_normed Rmult Rmult_comm _ _).
  - abstract (split; simpl; intros; ring).
  - abstract (intros x; change (Rabs x ^ 2 = x * x); rewrite pow2_abs; ring).
Defined.

Definition segment (low high : R) (x : line) : Prop := low <= x <= high.

(* AdaGrad on a box runs one AdaGrad-norm learner in each coordinate. *)
Theorem coordinate_regret n (low high u : tuple n) (loss w : nat -> euclidean n) T :
  (forall i, low i < high i /\ low i <= u i <= high i) ->
  (forall i, adagrad (segment (low i) (high i)) (high i - low i) (fun t => loss t i) (fun t => w t i)) ->
  regret loss w u T <= fsum (fun i => adagrad_bound (high i - low i) (@squares line (fun t => loss t i) T)).
Proof.
  intros Box Learners. apply Rle_trans with (fsum (fun i => @regret line (fun t => loss t i) (fun t => w t i) (u i) T)).
  - unfold regret. induction T as [|t IH]; cbn [sum]; [apply fsum_nonneg; intros; lra|]. rewrite fsum_plus. now apply Rplus_le_compat_r.
  - apply fsum_le. intros i. specialize (Box i). apply (adagrad_regret (segment (low i) (high i))); try easy; try lra.
    + intros x y s. unfold segment. simpl. nra.
    + intros x y. unfold segment. simpl. intros. apply abs_le. lra.
Qed.
