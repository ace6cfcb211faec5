(* Finite sums, indexed from 1 as in the papers, and a few facts about reals. *)
From Coq Require Export Reals Lra Lia Psatz.
Open Scope R_scope.

(* sum f n = f 1 + ... + f n *)
Fixpoint sum (f : nat -> R) (n : nat) : R :=
  match n with O => 0 | S k => sum f k + f (S k) end.

Lemma sum_le f g n : (forall t, (1 <= t <= n)%nat -> f t <= g t) -> sum f n <= sum g n.
Proof.
  induction n; intros H; simpl; [lra|].
  apply Rplus_le_compat; [apply IHn; intros|]; apply H; lia.
Qed.

Lemma sum_ext f g n : (forall t, (1 <= t <= n)%nat -> f t = g t) -> sum f n = sum g n.
Proof. intros H. apply Rle_antisym; apply sum_le; intros; rewrite H by lia; lra. Qed.

Lemma sum_const c n : sum (fun _ => c) n = INR n * c.
Proof. induction n; [simpl; lra|]. rewrite S_INR. simpl. lra. Qed.

Lemma sum_plus f g n : sum (fun t => f t + g t) n = sum f n + sum g n.
Proof. induction n; simpl; lra. Qed.

Lemma sum_scale c f n : sum (fun t => c * f t) n = c * sum f n.
Proof. induction n; simpl; [|rewrite IHn]; ring. Qed.

Lemma sum_nonneg f n : (forall t, (1 <= t <= n)%nat -> 0 <= f t) -> 0 <= sum f n.
Proof. intros H. apply sum_le in H. rewrite sum_const in H. lra. Qed.

Lemma sum_grows f k n : (forall t, 0 <= f t) -> (k <= n)%nat -> sum f k <= sum f n.
Proof. intros H. induction 1; simpl; [|specialize (H (S m))]; lra. Qed.

Lemma telescope (f : nat -> R) n : sum (fun t => f t - f (pred t)) n = f n - f O.
Proof. induction n; simpl; lra. Qed.

Lemma sum_sq_nonneg f n : 0 <= sum (fun t => f t ^ 2) n.
Proof. apply sum_nonneg. intros. apply pow2_ge_0. Qed.

Lemma le_of_sq a b : 0 <= b -> a ^ 2 <= b ^ 2 -> a <= b.
Proof. intros. nra. Qed.

Lemma sqrt_sq x : 0 <= x -> sqrt x ^ 2 = x.
Proof. apply pow2_sqrt. Qed.

Lemma sqrt_le_of_sq a b : 0 <= b -> a <= b ^ 2 -> sqrt a <= b.
Proof. intros. rewrite <- (sqrt_pow2 b) by lra. now apply sqrt_le_1_alt. Qed.

Lemma div_le a b c : 0 < b -> a <= c * b -> a / b <= c.
Proof. intros. apply Rmult_le_reg_r with b; [lra|]. now replace (a / b * b) with a by (field; lra). Qed.

Lemma le_div a b c : 0 < b -> c * b <= a -> c <= a / b.
Proof. intros. apply Rmult_le_reg_r with b; [lra|]. now replace (a / b * b) with a by (field; lra). Qed.

Lemma abs_le a b : Rabs a <= b <-> - b <= a <= b.
Proof. unfold Rabs. destruct (Rcase_abs a); split; lra. Qed.

Lemma exp_le a b : a <= b -> exp a <= exp b.
Proof. intros [H| ->]; [left; now apply exp_increasing|lra]. Qed.

Lemma ln_le a b : 0 < a -> a <= b -> ln a <= ln b.
Proof. intros ? [H'| ->]; [left; now apply ln_increasing|lra]. Qed.

Lemma ln_tangent x : 0 < x -> ln x <= x - 1.
Proof. intros. pose proof (exp_ineq1_le (ln x)) as E. rewrite exp_ln in E; lra. Qed.

Lemma ln_pos a : 1 < a -> 0 < ln a.
Proof. intros. rewrite <- ln_1. apply ln_increasing; lra. Qed.

Lemma ln_quotient a b : 0 < a -> 0 < b -> ln (a / b) = ln a - ln b.
Proof. intros. unfold Rdiv. rewrite ln_mult, ln_Rinv; auto using Rinv_0_lt_compat. Qed.

Lemma log_level_pos c delta : 0 < delta < c -> 0 < ln (c / delta).
Proof. intros. rewrite ln_quotient by lra. assert (ln delta < ln c) by (apply ln_increasing; lra). lra. Qed.

Lemma Rpower_pos x p : 0 < Rpower x p.
Proof. apply exp_pos. Qed.

Lemma Rpower_minus x s t : Rpower x (s - t) = Rpower x s / Rpower x t.
Proof. unfold Rminus. now rewrite Rpower_plus, Rpower_Ropp. Qed.

(* [sign] proves 0 <= e or 0 < e from the shape of e. *)
Create HintDb sign.
#[export] Hint Resolve sqrt_pos pow2_ge_0 Rabs_pos pos_INR exp_pos Rpower_pos sum_sq_nonneg : sign.
Ltac sign :=
  first [ assumption | solve [auto 2 with sign nocore] | lra |
  match goal with
  | |- 0 <= _ * _ => apply Rmult_le_pos; sign
  | |- 0 <= _ / _ => apply Rmult_le_pos; sign
  | |- 0 <= _ + _ => apply Rplus_le_le_0_compat; sign
  | |- 0 <= _ ^ _ => apply pow_le; sign
  | |- 0 <= sum _ _ => apply sum_nonneg; intros; sign
  | |- 0 <= _ => apply Rlt_le; sign
  | |- 0 < _ * _ => apply Rmult_lt_0_compat; sign
  | |- 0 < _ / _ => apply Rdiv_lt_0_compat; sign
  | |- 0 < / _ => apply Rinv_0_lt_compat; sign
  | |- 0 < _ ^ _ => apply pow_lt; sign
  | |- 0 < _ + _ => apply Rplus_lt_le_0_compat; sign
  | |- 0 < sqrt _ => apply sqrt_lt_R0; sign
  | |- _ <> 0 => apply Rgt_not_eq; unfold Rgt; sign
  | |- _ /\ _ => split; sign
  end ].

(* [times c H] multiplies both sides of the inequality H by c >= 0. *)
Ltac times c H := apply (Rmult_le_compat_l c) in H; [|sign].

Lemma sum_cauchy a b n :
  sum (fun t => a t * b t) n <= sqrt (sum (fun t => a t ^ 2) n) * sqrt (sum (fun t => b t ^ 2) n).
Proof.
  induction n; cbn [sum]; [sign|].
  pose proof (sqrt_cauchy (sqrt (sum (fun t => a t ^ 2) n)) (a (S n)) (sqrt (sum (fun t => b t ^ 2) n)) (b (S n))) as H.
  rewrite !Rsqr_pow2, !sqrt_sq in H by sign. lra.
Qed.

Lemma sum_minkowski a b c n : (forall t, (1 <= t <= n)%nat -> 0 <= c t <= a t + b t) ->
  sqrt (sum (fun t => c t ^ 2) n) <= sqrt (sum (fun t => a t ^ 2) n) + sqrt (sum (fun t => b t ^ 2) n).
Proof.
  intros H. pose proof (sum_cauchy a b n). apply sqrt_le_of_sq; [sign|].
  apply Rle_trans with (sum (fun t => a t ^ 2 + b t ^ 2 + 2 * (a t * b t)) n).
  - apply sum_le. intros t Ht. specialize (H t Ht). nra.
  - rewrite !sum_plus, sum_scale.
    pose proof (sqrt_sq _ (sum_sq_nonneg a n)). pose proof (sqrt_sq _ (sum_sq_nonneg b n)). lra.
Qed.

Lemma discounted_sum c q n : 0 <= c -> 0 <= q < 1 -> sum (fun j => c * q ^ (n - j)) n <= c / (1 - q).
Proof.
  intros Hc Hq. apply le_div; [lra|]. induction n; [simpl; lra|]. cbn [sum].
  rewrite Nat.sub_diag, (sum_ext _ (fun j => q * (c * q ^ (n - j)))), sum_scale.
  - times q IHn. lra.
  - intros j Hj. replace (S n - j)%nat with (S (n - j)) by lia. simpl. ring.
Qed.

Lemma exp_level c delta : 0 < c -> 0 < delta -> exp (- ln (c / delta)) = delta / c.
Proof. intros. rewrite exp_Ropp, exp_ln by sign. field. lra. Qed.

Lemma log_levels c delta : 1 <= c -> 0 < delta < 1 -> 0 < ln (2 * c / delta) <= ln (3 * c / delta).
Proof.
  intros. split; [apply log_level_pos; lra|]. apply ln_le; [sign|]. apply Rmult_le_compat_r; sign.
Qed.

(* Shares of delta for a union over all times. *)
Lemma shares_sum delta n : 0 <= delta -> sum (fun t => delta / (INR t * (INR t + 1))) n <= delta.
Proof.
  intros. rewrite (sum_ext _ (fun t => - delta / (INR t + 1) - - delta / (INR (pred t) + 1))), (telescope (fun t => - delta / (INR t + 1))).
  - pose proof (pos_INR n). assert (0 <= delta / (INR n + 1)) by sign. simpl INR. lra.
  - intros [|t] Ht; [lia|]. pose proof (pos_INR t). rewrite S_INR. cbn [pred]. field. lra.
Qed.
