(* Regret of coin betting: a bettor chooses the length of w_t and AdaGrad-norm on the unit ball its direction. *)
From Tailbound Require Export Domains Wealth.

(* Wealth that grows as exp (theta^2 / 2n) covers any linear function of theta, up to this conjugate. *)
Lemma wealth_conjugate a n theta U K : 0 < a -> 0 < n -> 0 <= U -> 0 < K -> a * exp (theta ^ 2 / n) <= K ^ 2 ->
  theta * U - K <= U * sqrt (n * ln (1 + n * U ^ 2 / a)).
Proof.
  intros Ha Hn HU HK Rich. assert (0 <= n * U ^ 2 / a) by sign.
  assert (0 <= ln (1 + n * U ^ 2 / a)) by (rewrite <- ln_1 at 1; apply ln_le; lra). set (s := sqrt _).
  assert (0 <= s) by apply sqrt_pos. destruct (Rle_dec theta s); [nra|].
  enough (U * (theta - s) <= K) by lra. apply le_of_sq; [lra|]. eapply Rle_trans; [|exact Rich].
  replace (theta ^ 2 / n) with (s ^ 2 / n + (theta ^ 2 - s ^ 2) / n) by lra.
  replace (s ^ 2 / n) with (ln (1 + n * U ^ 2 / a)) by (unfold s; rewrite sqrt_sq by sign; field; lra).
  rewrite exp_plus, exp_ln by lra. apply Rle_trans with (a * (n * U ^ 2 / a * ((theta - s) ^ 2 / n))); [right; field; lra|].
  apply Rmult_le_compat_l, Rmult_le_compat; try sign. eapply Rle_trans; [|apply exp_ineq1_le].
  assert (0 <= s * (theta - s) / n) by sign. lra.
Qed.

Section CoinBetting.
Context {H : Hilbert}.
Variables (G eps : R) (loss v : nat -> H).
Hypotheses (G0 : 0 < G) (eps0 : 0 < eps) (bounded : forall t, ‖loss t‖ <= G) (Hv : adagrad unit_ball 2 loss v).

Definition coin_of (t : nat) : R := - (loss t · v t) / G.
Definition bet (t : nat) : H := stake eps coin_of t ⊙ v t.

Lemma unconstrained_regret u T : regret loss bet u T <= coin_betting_bound (INR T) G eps (‖u‖) (squares loss T).
Proof.
  assert (Coins : forall t, Rabs (coin_of (S t)) <= 1).
  { intros t. pose proof (@holder_unit (self_dual H) (loss (S t)) _ (learner_inside _ _ _ _ _ Hv (S t) ltac:(lia))) as P.
    specialize (bounded (S t)). rewrite abs_le in *. simpl in P. split; [apply le_div|apply div_le]; lra. }
  assert (Split : regret loss bet u T = G * (eps + (sum coin_of T * ‖u‖ - wealth eps coin_of T)) + ‖u‖ * regret loss v (normalise H u) T).
  { unfold regret. induction T as [|t IH]; [simpl; ring|]. cbn [sum wealth]. rewrite IH. unfold bet, stake, sub. cbn [pred].
    autorewrite with inner. rewrite <- (normalise_inner H u). replace (loss (S t) · v (S t)) with (- G * coin_of (S t)) by (unfold coin_of; field; lra).
    ring. }
  destruct (@ball_is_domain H) as (Convex & Diameter & _).
  pose proof (adagrad_regret _ Convex 2 loss v _ T Rlt_0_2 Diameter Hv (normalise_norm H u)) as Direction. times (‖u‖) Direction.
  destruct (wealth_lower eps coin_of eps0 Coins T) as [Pos Rich]. pose proof (pos_INR T). pose proof PI_RGT_0.
  apply (wealth_conjugate _ _ _ (‖u‖)) in Rich; [|sign..]. times G Rich.
  replace ((INR T + 1) * ‖u‖ ^ 2 / _) with (PI * (INR T + 1) ^ 2 * ‖u‖ ^ 2 / (2 * eps ^ 2)) in Rich by (field; lra).
  unfold coin_betting_bound. lra.
Qed.

End CoinBetting.

(* On a domain, play the projection p of the free point y and drop the part of the loss that points outwards.
   The reduced loss is no longer, and its regret at y is no smaller. *)
Definition reduced_loss {H : Hilbert} (y p l : H) : H := let n := normalise H (y ⊖ p) in l ⊖ Rmin 0 (l · n) ⊙ n.

Lemma domain_reduction {H : Hilbert} (W : H -> Prop) y p l u : convex_set W -> projects W y p -> W u ->
  ‖reduced_loss y p l‖ <= ‖l‖ /\ l · (p ⊖ u) <= reduced_loss y p l · (y ⊖ u).
Proof.
  intros Convex Proj Hu. unfold reduced_loss. set (n := normalise H (y ⊖ p)). pose proof (projection_angle W Convex y p u Proj Hu) as Angle.
  pose proof (normalise_attains H (y ⊖ p)) as Out. pose proof (normalise_inner H (y ⊖ p)) as Along. fold n in Out, Along.
  pose proof (pow_incr _ _ 2 (conj (norm_nonneg _) (normalise_norm H (y ⊖ p)))) as Unit. fold n in Unit.
  pose proof (norm_nonneg (y ⊖ p)) as Dist.
  assert (Side : 0 <= n · (p ⊖ u)).
  { destruct Dist as [|Zero]; [|unfold n; rewrite normalise_origin, inner_origin_l; lra].
    apply Rmult_le_reg_l with (‖y ⊖ p‖); [easy|]. rewrite inner_sym, Along. revert Angle. bilinear. lra. }
  specialize (Along l). set (d := ‖y ⊖ p‖) in *. clearbody d n. unfold Rmin. destruct (Rle_dec 0 (l · n)) as [Free|Blocked].
  - replace (l ⊖ 0 ⊙ n) with l by vector. split; [lra|]. times d Free. revert Along Free. bilinear. lra.
  - set (a := l · n) in *. assert (Ha : a = l · n) by easy. clearbody a. split.
    + apply le_of_sq; [sign|]. times (a ^ 2) Unit. generalize (pow2_ge_0 a). revert Unit. bilinear. rewrite ?(inner_sym n l), <- Ha. lra.
    + times (- a) Side. apply (f_equal (Rmult a)) in Out. revert Side Out Along. bilinear. lra.
Qed.

Theorem coin_betting_regret {H : Hilbert} (W : H -> Prop) G eps (loss reduced v w : nat -> H) start u T :
  convex_set W -> W u -> 0 < G -> 0 < eps -> (forall t, ‖loss t‖ <= G) -> adagrad unit_ball 2 reduced v ->
  (forall t, let y := start ⊕ bet G eps reduced v t in projects W y (w t) /\ reduced t = reduced_loss y (w t) (loss t)) ->
  regret loss w u T <= coin_betting_bound (INR T) G eps (‖u ⊖ start‖) (squares loss T).
Proof.
  intros HW Hu G0 eps0 Bounded Hv Run.
  assert (Round : forall t, ‖reduced t‖ <= ‖loss t‖ /\ loss t · (w t ⊖ u) <= reduced t · (bet G eps reduced v t ⊖ (u ⊖ start))).
  { intros t. destruct (Run t) as [Near ->]. replace (_ ⊖ (u ⊖ start)) with (start ⊕ bet G eps reduced v t ⊖ u) by vector.
    now apply (domain_reduction W). }
  eapply Rle_trans; [apply sum_le; intros t _; apply Round|].
  eapply Rle_trans; [apply (unconstrained_regret G eps reduced v G0 eps0); [|easy]; intros t; eapply Rle_trans; [apply Round|easy]|].
  apply Rplus_le_compat_l, Rmult_le_compat_l, Rmult_le_compat_l, sqrt_le_1_alt, sum_le; [sign..|].
  intros t _. apply pow_incr. split; [sign|apply Round].
Qed.
